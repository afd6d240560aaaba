#include "minipong/game/landing.hpp"

namespace minipong::game {
namespace {

/// Where a path ends up that bounces to and fro between `low` and `high`.
double folded(double position, double low, double high) {
    const double span = high - low;
    if (span <= 0) {
        return low;
    }
    const double inCycle = position - low - 2 * span * std::floor((position - low) / (2 * span));
    return low + span - std::abs(inCycle - span);
}

} // namespace

std::optional<Landing> landingOf(const World& world, const Paddle& paddle, const Ball& ball) {
    const double closing = -dot(ball.velocity, paddle.forward());
    const double height = dot(ball.position - paddle.centre, paddle.forward());
    if (!ball.flies() || ball.isSpark() || closing <= 0 || height < 0) {
        return std::nullopt;
    }
    const double seconds = std::max(0.0, height - paddle.thickness / 2 - ball.radius) / closing;
    const double unfolded = dot(ball.position + ball.velocity * seconds, paddle.lane());
    const double laneLength = dot(world.rules.field, paddle.lane());
    return Landing{&ball, seconds, folded(unfolded, ball.radius, laneLength - ball.radius), unfolded};
}

std::optional<Landing> nextLanding(const World& world, const Paddle& paddle) {
    std::optional<Landing> first;
    for (const Ball& ball : world.balls) {
        const std::optional<Landing> landing = landingOf(world, paddle, ball);
        if (landing && (!first || landing->seconds < first->seconds)) {
            first = landing;
        }
    }
    return first;
}

} // namespace minipong::game
