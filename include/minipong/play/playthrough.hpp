#pragma once

#include "minipong/play/game_store.hpp"
#include "minipong/play/rule_follower.hpp"
#include "minipong/play/running_game.hpp"
#include "minipong/play/scorekeeper.hpp"

namespace minipong::play {

/// One game of the player's: it runs it, notes how it is played, and has its results and its save kept.
class Playthrough {
public:
    Playthrough(app::Context& context, const app::GameChoice& choice, storage::RuleSource rules);
    Playthrough(app::Context& context, storage::ResumedGame resumed);

    const storage::GameInfo& info() const { return info_; }
    const RunningGame& game() const { return game_; }
    const game::World& world() const { return game_.world(); }
    RuleFollower& rules() { return rules_; }
    storage::Replay replay() const { return {game_.timeline().recording(), info_.levels}; }

    std::int64_t bestBefore() const { return scorekeeper_.bestBefore(); }
    bool isNewBest() const { return scorekeeper_.isNewBest(info_.log, world()); }

    /// What counts against the game, or will with the next serve.
    storage::Standing standing() const;

    /// Plays on, and saves every few seconds.
    const game::Events& advance(double seconds, const RunningGame::InputSource& inputFor);
    void advanceEffects(double seconds) { game_.advanceEffects(seconds); }
    bool rewind(double seconds);

    /// Takes on what has changed in the settings since the last call.
    void followSettings();
    void settleMissedEdits(bool apply);

    /// Stores all that there is to keep, in the background.
    void keep();

private:
    storage::PlayConditions conditions() const;
    /// Nothing has happened in it yet.
    bool isFresh() const;
    void adoptRules();
    void tellOfWaitingRules(const game::Rules& wantedBefore) const;
    void save();

    app::Context* context_;
    storage::GameInfo info_;
    RunningGame game_;
    RuleFollower rules_;
    Scorekeeper scorekeeper_;
    GameStore store_;
    double sinceSave_ = 0;
    bool isKept_ = false; ///< The replay has not changed since the last keep().
};

} // namespace minipong::play
