#pragma once

#include "minipong/app/context.hpp"
#include "minipong/app/running_game.hpp"

namespace minipong::app {

/// One game of the player's, and all that is kept of it: its save, its replay and its records.
class Playthrough {
public:
    Playthrough(Context& context, GameChoice choice);
    Playthrough(Context& context, storage::SavedGame saved);

    const GameChoice& choice() const { return choice_; }
    const RunningGame& game() const { return game_; }
    const game::World& world() const { return game_.world(); }
    storage::Replay replay() const;

    /// The record as it stood when this game began.
    std::int64_t bestBefore() const { return bestBefore_; }
    bool isNewBest() const;

    /// Plays on, and saves every few seconds.
    const game::Events& advance(double seconds, const RunningGame::InputSource& inputFor);
    void advanceEffects(double seconds) { game_.advanceEffects(seconds); }
    bool rewind(double seconds);

    /// Takes on the settings' rules if they have changed since the last call.
    void followSettings();

    /// Stores all that there is to keep, in the background, unless that has been done.
    void keep();

private:
    storage::Board boardNow() const;

    Context* context_;
    GameChoice choice_;
    RunningGame game_;
    game::Rules rulesSeen_; ///< Of the settings. A resumed game may have others.
    std::string slot_;
    storage::Board board_;
    bool autoplayed_;
    bool hasBegun_ = true; ///< Until the first serve, a game replaces nothing that is stored.
    std::int64_t bestBefore_;
    double sinceSave_ = 0;
    bool isKept_ = false; ///< Nothing has changed since the last keep().
};

/// The saved game that a new one would replace, if it would hurt to lose it.
std::optional<storage::SavedGame> gameReplacedBy(Context& context, const GameChoice& choice);

} // namespace minipong::app
