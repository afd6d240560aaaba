#pragma once

#include "minipong/storage/records.hpp"
#include "minipong/storage/saved_game.hpp"

namespace minipong::play {

/// Enters one game's results in the records, on the boards that its conduct allows.
class Scorekeeper {
public:
    /// `assisted` says which record there is to beat.
    Scorekeeper(storage::Records& records, const storage::GameInfo& info, const game::World& world,
                bool assisted);

    /// The record as it stood when this game began.
    std::int64_t bestBefore() const { return bestBefore_; }
    bool isNewBest(const storage::PlayLog& log, const game::World& world) const;

    /// The list that the game's score goes on; nothing if it sets no records at all.
    std::optional<storage::Category> categoryFor(const storage::GameInfo& info, const game::World& world);

    /// The score, and how far the game has come.
    void noteScore(const storage::GameInfo& info, const game::World& world);

    /// The time of the level that has just been cleared.
    void noteLevel(const storage::GameInfo& info, const game::World& world);

private:
    storage::Records* records_;
    std::optional<std::string> setId_; ///< Once the set has been enrolled.
    std::int64_t bestBefore_;
};

/// The board that a game under these rules is on.
storage::Category categoryOf(const storage::Records& records, const game::Rules& rules,
                             const storage::NamedSet& levels, bool standard);

} // namespace minipong::play
