#include "minipong/storage/replay_file.hpp"

#include "minipong/base/text.hpp"
#include "minipong/content/level_writer.hpp"
#include "minipong/settings/kinds.hpp"
#include "minipong/storage/migrations.hpp"
#include "minipong/storage/recording_json.hpp"
#include "minipong/storage/stored_file.hpp"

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
    return Json::parse(content::writeJsonSet(played));
}

Json toJson(const Replay& replay) {
    Json json{{"format", kGameFormat}, {"replay", recordingToJson(replay.recording)}};
    if (playsLevels(replay.recording.start.rules)) {
        json["set"] = playedLevels(replay);
    }
    return json;
}

/// Why a stored game could not be read, in a player's words.
std::string causeOfDamage(const std::exception& error) {
    const auto* bad = dynamic_cast<const settings::BadValue*>(&error);
    if (bad != nullptr) {
        return fmt::format(text::kImpossibleValue, bad->found);
    }
    return dynamic_cast<const Json::exception*>(&error) != nullptr ? text::kPartMissing : error.what();
}

} // namespace

Replay readReplay(const Source& source) {
    Json document = parseGameJson(source);
    if (!document.contains("replay")) {
        throw FileError(fmt::format(text::kNotAReplay, source.name));
    }
    if (document.value("format", Json()).is_number() && document["format"] > kGameFormat) {
        throw FileError(fmt::format(text::kFromNewerVersion, source.name));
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
        throw FileError(fmt::format(text::kDamagedReplay, source.name, causeOfDamage(error)));
    }
}

std::string writeReplay(const Replay& replay) {
    return toJson(replay).dump() + "\n";
}

bool keepLastReplay(const Path& dataFolder, const Replay& replay, Problems& problems) {
    const auto takeNothing = [](const Json& /*before*/) {};
    return StoredFile(dataFolder / "last-replay.json", kGameFormat)
        .update(
            takeNothing, [&] { return toJson(replay); }, problems);
}

std::string describeDivergence(const timeline::Recording& recording, game::Tick tick) {
    return fmt::format(
        fmt::runtime(tick <= recording.foreignUntil ? text::kPartedFromOlder : text::kDiverged), tick);
}

} // namespace minipong::storage
