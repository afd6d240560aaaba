#pragma once

#include "minipong/play/game_loop.hpp"
#include "minipong/play/game_store.hpp"
#include "minipong/play/rule_follower.hpp"
#include "minipong/play/scorekeeper.hpp"
#include "minipong/timeline/timeline.hpp"

#include <cstdint>

namespace minipong::play {

enum class Occasion : std::uint8_t {
    real,
    retry,    ///< Only the level's time is kept.
    practice, ///< It leaves no save, replay or record.
};

/// One game of the player's: it runs it, notes how it is played, and has its results and its save kept.
class Playthrough {
public:
    using InputSource = std::function<game::Input(const game::World&)>;

    Playthrough(app::Context& context, const app::GameChoice& choice, storage::RuleSource rules,
                Occasion occasion = Occasion::real);
    Playthrough(app::Context& context, storage::ResumedGame resumed);

    const storage::GameInfo& info() const { return info_; }
    render::Frame frame() const { return loop_.frameOf(world()); }
    Occasion occasion() const { return occasion_; }
    const game::World& world() const { return timeline_.world(); }
    RuleFollower& rules() { return rules_; }
    storage::Replay replay() const { return {timeline_.recording(), info_.levels}; }

    std::int64_t bestBefore() const { return occasion_ == Occasion::real ? scorekeeper_.bestBefore() : 0; }
    bool isNewBest() const { return scorekeeper_.isNewBest(info_.log, world()); }
    /// The top ten that it competes for; empty if there is none.
    storage::TopTen topTen();

    /// What counts against the game, or will with the next serve.
    storage::Standing standing() const;

    /// Plays on, and saves every few seconds.
    const game::Events& advance(double seconds, const InputSource& inputFor);
    /// Takes one step with nothing but that choice.
    game::Events choose(game::Choice choice);
    void advanceVisuals(double seconds) { loop_.advanceVisuals(seconds); }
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
    void noteScore();
    void save();

    app::Context* context_;
    storage::GameInfo info_;
    Occasion occasion_ = Occasion::real;
    timeline::Timeline timeline_;
    GameLoop loop_;
    RuleFollower rules_;
    Scorekeeper scorekeeper_;
    GameStore store_;
    double sinceSave_ = 0;
    bool isKept_ = false; ///< The replay has not changed since the last keep().
};

} // namespace minipong::play
