#pragma once

#include "minipong/storage/named_set.hpp"
#include "minipong/timeline/recording.hpp"

namespace minipong::storage {

struct Replay {
    timeline::Recording recording{};
    SharedSet levels =
        noSet(); ///< For its title, worlds and colours; the recording has the levels that count.
};

/// Throws data::FileError with the cause.
Replay readReplay(const Source& source);

/// One self-contained document. Levels that the game never reached are left blank.
std::string writeReplay(const Replay& replay);

/// Stores that document as the last game, with the care that all stored files get. Returns false if that is
/// worth another try.
bool keepLastReplay(const Path& dataFolder, const Replay& replay, Problems& problems);

/// What to tell the player of a playback that has stopped at `tick`.
Text describeDivergence(const timeline::Recording& recording, game::Tick tick);

} // namespace minipong::storage
