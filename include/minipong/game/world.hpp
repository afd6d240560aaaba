#pragma once

#include "minipong/game/ball.hpp"
#include "minipong/game/level.hpp"
#include "minipong/game/paddle.hpp"
#include "minipong/physics/grid.hpp"

namespace minipong::game {

/// From the first player's side.
enum class Outcome { playing, won, lost };

struct Shot {
    Vec2 position{};
    Vec2 previous{};
};

/// How far the current level has come. Its clock stands still while a ball waits for the serve.
struct LevelProgress {
    Tick clock = 0;
    Tick lightningAt = kNever; ///< On that clock, unless a brick falls first.
    bool finale = false;       ///< The last bricks glow and draw the ball in.
    bool cleared = false;      ///< The next level starts on a serve.
};

/// Which levels of a set a game covers, counted from 0.
struct LevelSpan {
    int first = 0;
    int last = std::numeric_limits<int>::max();

    bool isOneLevel() const { return first == last; }
};

/// All that changes as a game goes on. It is small, since rewind and replays keep many copies.
struct State {
    std::uint64_t seed = 0;
    int lastLevel = 0;
    Random random{};
    Tick tick = 0;
    Outcome outcome = Outcome::playing;
    std::array<std::int64_t, 2> score{};
    int lives = 0;     ///< Stays 0 when they are endless.
    int livesOwed = 0; ///< What a change of rules could not take from `lives`. The next one settles it.
    int levelIndex = 0;
    LevelProgress progress{};
    double pace = 1; ///< What the balls' cruising speed is multiplied by.
    int returns = 0; ///< Paddle hits in the whole game.
    int rally = 0;   ///< Paddle hits since the last serve.
    int longestRally = 0;
    int streak = 0;    ///< Bricks broken since the last paddle hit.
    double turned = 0; ///< Degrees that the field has travelled; see rotationOf().
    Tick nextShot = 0;
    Tick serveAt = kNever; ///< When waiting balls leave by themselves.

    std::vector<Ball> balls{};
    std::vector<Paddle> paddles{}; ///< One a player. In a duel the first is on the right.
    BrickGrid bricks{};
    std::vector<FallingPickup> pickups{};
    std::vector<Shot> shots{};
    Effects effects{};
};

/// A whole game as a plain value: a copy plays on exactly as the original would.
struct World : State {
    Rules baseRules{}; ///< As the settings gave them.
    Levels levels{};

    Rules rules{};          ///< Derived: baseRules with the difficulty and the level applied.
    physics::Grid solids{}; ///< Derived: the obstacles, then every cell of the wall.

    World() = default;
    /// Nothing is derived yet.
    explicit World(Rules base) : baseRules(std::move(base)) {}

    State& state() { return *this; }
    const State& state() const { return *this; }

    double stepSeconds() const { return 1.0 / rules.stepsPerSecond; }
    double secondsOf(Tick ticks) const { return static_cast<double>(ticks) / rules.stepsPerSecond; }
    Tick ticksOf(double seconds) const {
        return static_cast<Tick>(std::ceil(seconds * rules.stepsPerSecond));
    }

    /// Of both sides; 0 outside a duel.
    std::int64_t goals() const { return isDuel(rules.mode) ? score[0] + score[1] : 0; }

    /// Null outside Breakout.
    const Level* level() const { return levels.size() == 0 ? nullptr : &levels[levelIndex]; }
};

/// Breakout needs at least one level, unless the rules generate a wall. The other modes ignore them.
World createWorld(const Rules& rules, std::uint64_t seed, Levels levels = {}, LevelSpan span = {});

/// Recomputes the members that are marked as derived, a generated level, and where the bricks stand.
void refreshDerived(World& world);

/// Takes a world to another moment of its game, at which `baseRules` held.
void restore(World& world, const State& state, const Rules& baseRules);

} // namespace minipong::game
