#include "minipong/game/computer.hpp"

#include "minipong/game/serve.hpp"

namespace minipong::game {
namespace {

/// The paddle eases in over this long, so that it stops on the spot and does not tremble.
constexpr double kEaseSeconds = 0.04;
constexpr double kCloseEnoughPixels = 1;

} // namespace

Input autoplayInput(const World& world) {
    Input input;
    for (int seat = 0; seat < std::min(peopleIn(world.rules), world.seatCount()); ++seat) {
        input.players[seat] = world.rules.mode->computer(world, seat, world.rules.autoplayer);
    }
    input.players[0].serve = canServe(world) && world.serveAt == kNever;
    return input;
}

PlayerInput steerTowards(const World& world, const Paddle& paddle, double position, double effort,
                         bool mayHurry) {
    const PaddleRules& rules = world.rules.paddle;
    double distance = position - paddle.positionInLane();
    if (rules.motion == PaddleMotion::inertia) {
        const double brakingSeconds = std::abs(paddle.speed) / std::max(1.0, length(rules.acceleration));
        distance -= paddle.speed * brakingSeconds / 2;
    }
    if (std::abs(distance) < kCloseEnoughPixels) {
        return {};
    }
    // A push scales the speed that an accelerating paddle has built up, which may never come near its cap.
    const double speed = rules.motion == PaddleMotion::accelerating ? reachableSpeedOf(paddle, world.rules)
                                                                    : topSpeedOf(rules);
    const double fullThrow = std::max(1.0, speed) * std::max(kEaseSeconds, world.stepSeconds());
    double push = std::trunc(std::clamp(distance / fullThrow, -effort, effort) * kFullThrow);
    // Where its push rounds to nothing, a very fast paddle would stop well short, or coast on.
    const bool coasts = rules.motion == PaddleMotion::inertia && paddle.speed != 0;
    if (push == 0 && (coasts || std::abs(distance) > speed / kFullThrow * world.stepSeconds())) {
        push = physics::signOf(distance);
    }
    return {.move = static_cast<std::int8_t>(push), .fast = mayHurry && std::abs(distance) > 2 * fullThrow};
}

Random randomForRally(const World& world, int seat) {
    const auto moment = static_cast<std::uint64_t>(
        (world.goals() << 32U) + std::int64_t{std::max(2, world.seatCount())} * world.returns + seat);
    return {scramble(world.seed) ^ scramble(moment)};
}

} // namespace minipong::game
