#include "minipong/game/hash.hpp"

#include <bit>

namespace minipong::game {
namespace {

/// Takes values field by field, since a struct's bytes include padding.
class Hasher {
public:
    template <typename... Values>
    void add(const Values&... values) {
        (addOne(values), ...);
    }

    std::uint64_t result() const { return state_; }

private:
    template <typename Scalar>
    requires std::is_integral_v<Scalar> || std::is_enum_v<Scalar>
    void addOne(Scalar value) { state_ = Random{state_ ^ static_cast<std::uint64_t>(value)}.next(); }

    template <std::ranges::sized_range Values>
    void addOne(const Values& values) {
        add(values.size());
        for (const auto& value : values) {
            add(value);
        }
    }

    void addOne(double value) { add(std::bit_cast<std::uint64_t>(value)); }
    void addOne(Vec2 v) { add(v.x, v.y); }
    void addOne(const Shot& shot) { add(shot.position); }
    void addOne(const FallingPickup& falling) { add(falling.pickup, falling.position); }

    void addOne(const Ball& ball) {
        add(ball.position, ball.velocity, ball.radius, ball.cruiseSpeed, ball.grip, ball.lastUseful,
            ball.state, ball.visits);
    }

    void addOne(const Paddle& paddle) {
        add(paddle.side, paddle.centre, paddle.length, paddle.thickness, paddle.speed, paddle.tilt,
            paddle.restingFor);
    }

    void addOne(const Brick& brick) {
        add(brick.symbol, brick.blasted, brick.pickup.has_value(), brick.pickup.value_or(Pickup{}),
            brick.hitsLeft, brick.due);
    }

    std::uint64_t state_ = 0;
};

} // namespace

std::uint64_t hashOf(const World& world) {
    const LevelProgress& progress = world.progress;
    Hasher hasher;
    hasher.add(world.rules.mode, world.seed, world.random.state, world.tick, world.outcome, world.score,
               world.lives);
    hasher.add(world.levelIndex, progress.clock, progress.lightningAt, progress.finale, progress.cleared);
    hasher.add(world.pace, world.returns, world.rally, world.streak, world.turned, world.nextShot,
               world.serveAt);
    hasher.add(world.balls, world.paddles, world.wall.cells, world.pickups, world.shots,
               world.effects.ticksLeft);
    return hasher.result();
}

} // namespace minipong::game
