#pragma once

#include "minipong/data/level_set.hpp"
#include "minipong/timeline/recording.hpp"

namespace minipong::data {

struct Replay {
    timeline::Recording recording{};
    LevelSet set{}; ///< For its title, worlds and colours; the recording has the levels that count.
};

/// `set` is kept only if the game plays its levels.
Replay replayOf(timeline::Recording recording, const LevelSet& set);

/// A replay from another version of the simulation, which would not play as it did.
class OtherSimulation : public FileError {
public:
    using FileError::FileError;
};

bool isReplay(const Json& document);

/// Throws FileError with the cause.
Replay readReplay(const Source& source);

/// One self-contained document. Levels that the game never reached are left blank.
std::string writeReplay(const Replay& replay, int lastLevelPlayed);

/// Stores what writeReplay() gave as the last game, with the care that all stored files get.
void keepLastReplay(const Path& dataFolder, const std::string& replay, Problems& problems);

/// The part that saves and replays share. Reading throws a standard exception.
Json recordingToJson(const timeline::Recording& recording);
timeline::Recording recordingFromJson(const Json& json, const std::vector<game::Level>& levels);

/// Why a stored game could not be read, in a player's words.
std::string causeOfDamage(const std::exception& error);

} // namespace minipong::data
