#pragma once

#include "minipong/data/level_set.hpp"
#include "minipong/storage/recording_json.hpp"

namespace minipong::storage {

struct Replay {
    timeline::Recording recording{};
    data::LevelSet set{}; ///< For its title, worlds and colours; the recording has the levels that count.
};

/// `set` is kept only if the game plays its levels.
Replay replayOf(timeline::Recording recording, const data::LevelSet& set);

/// Throws data::FileError with the cause.
Replay readReplay(const data::Source& source);

/// One self-contained document. Levels that the game never reached are left blank.
std::string writeReplay(const Replay& replay, int lastLevelPlayed);

/// Stores that document as the last game, with the care that all stored files get.
void keepLastReplay(const data::Path& dataFolder, const Replay& replay, int lastLevelPlayed,
                    data::Problems& problems);

/// Why a stored game could not be read, in a player's words.
std::string causeOfDamage(const std::exception& error);

} // namespace minipong::storage
