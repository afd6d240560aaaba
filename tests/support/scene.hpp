#pragma once

#include "minipong/game/computer.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/game/step.hpp"

#include "support/levels.hpp"

#include <algorithm>
#include <string>

namespace minipong::test {

using namespace game;

inline Pickup pickupNamed(std::string_view id) {
    return pickupWithId(id).value();
}

/// A field of 800 by 460, so that bricks are 20 high, with nothing that changes a ball's speed or path.
inline Rules plainRules(Mode mode = kBreakout) {
    Rules rules{.mode = mode, .field = {800, 460}, .help = false};
    rules.ball.speedUp.perSecond = 0;
    rules.ball.minAngle = 0;
    rules.scoring.combo = false;
    rules.scoring.paddleHit = mode == kMiniPong ? 1 : 0;
    return rules;
}

/// The same on the field that parts are planned for.
inline Rules plannedRules() {
    Rules rules = plainRules();
    rules.field = kPlannedField;
    return rules;
}

/// A world with everything that has happened in it.
struct Scene {
    explicit Scene(const Rules& rules, std::vector<Level> levels = {}, std::uint64_t seed = 1)
        : world(createWorld(rules, seed, std::move(levels))) {}

    Ball& ball() { return world.balls.at(0); }
    Paddle& paddle() { return world.players.at(0).paddle; }
    Brick& brick(int row, int column) {
        return world.bricks.cells.at(row * world.bricks.wall.columns + column);
    }

    void addBall(Vec2 position, Vec2 velocity) {
        world.balls.push_back(
            {position, velocity, position, world.rules.ball.start.radius, length(velocity), 0, world.tick});
    }

    /// Replaces the balls by one in flight.
    void throwBall(Vec2 position, Vec2 velocity) {
        world.balls.clear();
        addBall(position, velocity);
    }

    void tick(const PlayerInput& input = {}) { step(world, {.players = {input, {}}}, events); }

    void run(double seconds, const PlayerInput& input = {}) {
        for (Tick left = world.ticksOf(seconds); left > 0; --left) {
            tick(input);
        }
    }

    /// Returns false if it does not happen within the time.
    bool runUntil(EventKind kind, double maxSeconds = 5, const PlayerInput& input = {}) {
        const auto before = count(kind);
        for (Tick left = world.ticksOf(maxSeconds); left > 0 && count(kind) == before; --left) {
            tick(input);
        }
        return count(kind) > before;
    }

    void autoplay(double maxSeconds) {
        for (Tick left = world.ticksOf(maxSeconds); left > 0 && world.outcome == Outcome::playing; --left) {
            events.clear();
            step(world, autoplayInput(world), events);
        }
    }

    std::ptrdiff_t count(EventKind kind) const { return std::ranges::count(events, kind, &Event::kind); }

    World world;
    Events events;
};

inline constexpr PlayerInput kMoveRight{.move = kFullThrow};
inline constexpr PlayerInput kMoveLeft{.move = -kFullThrow};
inline constexpr PlayerInput kServe{.serve = true};

} // namespace minipong::test
