#include "minipong/storage/replay_file.hpp"

#include "minipong/base/text.hpp"
#include "minipong/content/level_writer.hpp"
#include "minipong/settings/kinds.hpp"
#include "minipong/storage/migrations.hpp"
#include "minipong/storage/recording_json.hpp"
#include "minipong/storage/stored_file.hpp"

#include <fmt/format.h>

namespace minipong::storage {

namespace {

Json playedLevels(const Replay& replay) {
    const timeline::Recording& recording = replay.recording;
    const content::LevelSet& whole = replay.levels->set;
    const int last =
        recording.keyframes.empty() ? recording.start.lastLevel : recording.keyframes.back().levelIndex;
    content::LevelSet played{whole.title, std::vector<game::Level>(whole.levels.size()), whole.chapters};
    for (int index = recording.start.levelIndex; index <= last; ++index) {
        played.levels[index] = whole.levels[index];
    }
    return parseGameJson({"", content::writeJsonSet(played)});
}

Json toJson(const Replay& replay) {
    Json json{{"format", kGameFormat}, {"replay", recordingToJson(replay.recording)}};
    if (playsLevels(replay.recording.start.rules)) {
        json["set"] = playedLevels(replay);
    }
    return json;
}

/// Why a stored game could not be read, in a player's words.
Text causeOfDamage(const std::exception& error) {
    const auto* bad = dynamic_cast<const settings::BadValue*>(&error);
    if (bad != nullptr) {
        return tr("it has an impossible value ({part})", bad->found);
    }
    return dynamic_cast<const Json::exception*>(&error) != nullptr
               ? tr("a part is missing or of the wrong kind")
               : messageOf(error);
}

} // namespace

Replay readReplay(const Source& source) {
    Json document = parseGameJson(source);
    if (!document.contains("replay")) {
        throw FileError(tr("{file}: is no replay", source.name));
    }
    if (document.value("format", Json()).is_number() && document["format"] > kGameFormat) {
        throw FileError(tr("{file}: is from a newer version of MiniPong, and is left as it is", source.name));
    }
    try {
        document = upgradeReplay(std::move(document));
        Replay replay;
        if (document.contains("set")) {
            Problems warnings;
            replay.levels = std::make_shared<const NamedSet>(
                NamedSet{"", content::readJsonSet(document["set"], "set", warnings)});
        }
        replay.recording = recordingFromJson(document["replay"], levelsOf(replay.levels));
        return replay;
    } catch (const std::exception& error) {
        throw FileError(tr("{file}: is a damaged replay: {cause}", source.name, causeOfDamage(error)));
    }
}

std::string writeReplay(const Replay& replay) {
    return toText(toJson(replay)) + "\n";
}

bool keepLastReplay(const Path& dataFolder, const Replay& replay, Problems& problems) {
    const auto takeNothing = [](const Json& /*before*/) {};
    return StoredFile(dataFolder / "last-replay.json", kGameFormat)
        .update(takeNothing, [&] { return toJson(replay); }, problems);
}

Text describeDivergence(const timeline::Recording& recording, game::Tick tick) {
    if (tick <= recording.foreignUntil) {
        return tr("the replay is from an older version of MiniPong, and met a fault that has since been "
                  "fixed, so it ends at tick {tick}",
                  tick);
    }
    return tr("the replay diverges from its recording at tick {tick}", tick);
}

} // namespace minipong::storage
