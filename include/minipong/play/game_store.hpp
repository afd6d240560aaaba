#pragma once

#include "minipong/app/context.hpp"
#include "minipong/storage/replay_file.hpp"
#include "minipong/timeline/timeline.hpp"

namespace minipong::play {

/// Has one game's save and replay written in the background.
class GameStore {
public:
    /// A game with no `slot` yet gets a new one.
    GameStore(app::Context& context, std::optional<storage::SaveSlot> slot);

    /// The game has begun again, so what is recorded of it no longer holds.
    void restart() { hasJournal_ = false; }

    /// Its cost depends neither on the level set nor on the length of the game. A game that is over gives up
    /// its save.
    void save(const storage::GameInfo& info, timeline::Timeline& timeline);

    /// For --record, and if the game `hasBegun`, as the last replay. It is written with the next save.
    void keepReplay(storage::Replay replay, bool hasBegun);

private:
    app::Context* context_;
    std::shared_ptr<storage::SaveSlot> slot_; ///< Null with no data folder. Only jobs touch it.
    bool hasJournal_;
    bool isNew_;
};

} // namespace minipong::play
