#pragma once

#include "minipong/game/ball.hpp"
#include "minipong/game/build.hpp"
#include "minipong/game/events.hpp"
#include "minipong/game/level.hpp"
#include "minipong/game/player.hpp"
#include "minipong/physics/grid.hpp"

#include <cstdint>

namespace minipong::game {

/// From the first player's side.
enum class Outcome : std::uint8_t { playing, won, lost };

struct Shot {
    Vec2 position{};
    Vec2 previous{};
    int owner = 0; ///< The seat that fired it.
    Origin origin{};
};

/// A boss's attack, on its way to a paddle's lane.
struct Attack {
    Pickup effect{};
    Vec2 from{};
    Vec2 to{};
    double width = 0;
    Tick landsAt = 0; ///< On the level's clock.
    int seat = 0;

    bool operator==(const Attack&) const = default;
};

/// How far the fight against a level's boss has come. Its times are on the level's clock.
struct BossFight {
    int phase = 1;
    int damage = 0;      ///< In this phase.
    Tick safeUntil = 0;  ///< After a hit, the core takes no other for a moment.
    Tick lastVolley = 0; ///< Or the start of the phase.
    bool beaten = false;
    std::vector<Attack> attacks{};
    int chips = 0; ///< What perks have done to the core towards its next hit.

    bool operator==(const BossFight&) const = default;
};

/// A disc that gives points to a ball that flies through it.
struct Target {
    Vec2 position{};
    double radius = 0;

    bool operator==(const Target&) const = default;
};

/// How far the current level has come. Its clock stands still while a ball waits for the serve.
struct LevelProgress {
    Tick clock = 0;
    Tick lightningAt = kNever; ///< On that clock, unless a brick falls first.
    bool finale = false;       ///< The last bricks glow and draw the ball in.
    bool cleared = false;      ///< The next level starts on a serve.
    Tick age = 0;              ///< What the parts move by. It runs before the serve too.
    Tick lullFrom = 0;         ///< On the clock, the start of the span that may turn out to be a lull.
    int lullBricks = 0;        ///< Broken since then.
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
    int winner = 0; ///< The seat, once a game between rivals has ended.
    int levelIndex = 0;
    LevelProgress progress{};
    double pace = 1; ///< What the balls' cruising speed is multiplied by.
    int returns = 0; ///< Paddle hits in the whole game.
    int rally = 0;   ///< Paddle hits since the last serve.
    int longestRally = 0;
    double turned = 0;     ///< Degrees that the field has travelled; see rotationOf().
    Tick serveAt = kNever; ///< When waiting balls leave by themselves.

    std::vector<Ball> balls{};
    std::vector<Player> players{}; ///< By seat.
    Bricks bricks{};
    std::vector<PartState> partStates{};
    BossFight boss{};
    std::vector<Target> targets{};
    std::vector<FallingPickup> pickups{};
    std::vector<Shot> shots{};
    Build build{};
    Run run{};
};

/// A whole game as a plain value: a copy plays on exactly as the original would.
struct World : State {
    Rules baseRules{}; ///< As the settings gave them.
    Levels levels{};

    Rules rules{};             ///< Derived: baseRules with the difficulty, the level and the perks applied.
    physics::Grid solids{};    ///< Derived: the obstacles, then every cell of the wall.
    std::vector<Part> parts{}; ///< Derived: the level's, in the order of partStates.
    ActivePerks perks{};       ///< Derived.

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

    Rect bounds() const { return {0, 0, rules.field.x, rules.field.y}; }
    int seatCount() const { return static_cast<int>(players.size()); }

    /// Of all rivals together; 0 in a mode without any.
    std::int64_t goals() const;
    /// Nothing is modified for a ball in a mode without players.
    const Modifiers& modifiersOf(const Ball& ball) const {
        static constexpr Modifiers kNone;
        return players.empty() ? kNone : players[ball.owner].modifiers();
    }
    /// Darkness falls on everyone.
    bool isDark() const;

    /// Null in a mode without bricks.
    const Level* level() const { return levels.size() == 0 ? nullptr : &levels[levelIndex]; }

    bool hasBoss() const { return level() != nullptr && level()->boss; }
};

/// If the rules play levels, there must be at least one. Otherwise they are ignored.
World createWorld(const Rules& rules, std::uint64_t seed, Levels levels = {}, LevelSpan span = {});

/// Recomputes the members that are marked as derived, a generated level, and where the bricks stand.
void refreshDerived(World& world);

/// Takes a world to another moment of its game, at which `baseRules` held.
void restore(World& world, const State& state, const Rules& baseRules);

void endGame(World& world, Outcome outcome, Events& events);

/// By seat; a lone 0 in a mode without players.
std::vector<std::int64_t> scoresOf(const State& state);

/// The side that a seat guards. Without players it is the bottom, which other directions go by.
inline Side sideOf(const State& state, int seat) {
    return state.players.empty() ? Side::bottom : state.players[seat].paddle.side;
}

} // namespace minipong::game
