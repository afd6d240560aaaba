#include "minipong/storage/replay_file.hpp"

#include "minipong/data/kinds.hpp"
#include "minipong/data/level_writer.hpp"
#include "minipong/data/text.hpp"
#include "minipong/storage/stored_file.hpp"

namespace minipong::storage {

using namespace data;
namespace {

game::Level blankLevel() {
    return {.bricks = {game::kNoBrick}};
}

Json toJson(const Replay& replay, int lastLevelPlayed) {
    LevelSet set = replay.set;
    for (int index = 0; index < std::ssize(set.levels); ++index) {
        if (index < replay.recording.start.levelIndex || index > lastLevelPlayed) {
            set.levels[index] = blankLevel();
        }
    }
    return {{"format", kGameFormat},
            {"replay", recordingToJson(replay.recording)},
            {"set", Json::parse(writeJsonSet(set))}};
}

} // namespace

Replay replayOf(timeline::Recording recording, const LevelSet& set) {
    const bool needsSet = playsLevels(recording.start.rules);
    return {std::move(recording), needsSet ? set : LevelSet{.levels = {blankLevel()}}};
}

Replay readReplay(const Source& source) {
    const Json document = parseGameJson(source);
    if (!document.contains("replay")) {
        throw FileError(fmt::format(text::kNotAReplay, source.name));
    }
    if (document.value("format", Json()).is_number() && document["format"] > kGameFormat) {
        throw FileError(fmt::format(text::kFromNewerVersion, source.name));
    }
    try {
        Problems warnings;
        LevelSet set = readJsonSet(document.at("set"), "set", warnings);
        timeline::Recording recording = recordingFromJson(document["replay"], set.levels);
        return {std::move(recording), std::move(set)};
    } catch (const OtherSimulation& error) {
        throw OtherSimulation(fmt::format(text::kInFile, source.name, error.what()));
    } catch (const std::exception& error) {
        throw FileError(fmt::format(text::kDamagedReplay, source.name, causeOfDamage(error)));
    }
}

std::string writeReplay(const Replay& replay, int lastLevelPlayed) {
    return toJson(replay, lastLevelPlayed).dump() + "\n";
}

void keepLastReplay(const Path& dataFolder, const Replay& replay, int lastLevelPlayed, Problems& problems) {
    const auto takeNothing = [](const Json& /*before*/) {};
    const auto compose = [&] { return toJson(replay, lastLevelPlayed); };
    StoredFile(dataFolder / "last-replay.json", kGameFormat).update(takeNothing, compose, problems);
}

std::string causeOfDamage(const std::exception& error) {
    const auto* bad = dynamic_cast<const BadValue*>(&error);
    if (bad != nullptr) {
        return fmt::format(text::kImpossibleValue, bad->found);
    }
    return dynamic_cast<const Json::exception*>(&error) != nullptr ? text::kPartMissing : error.what();
}

} // namespace minipong::storage
