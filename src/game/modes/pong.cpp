#include "minipong/game/balls.hpp"
#include "minipong/game/modes.hpp"
#include "minipong/game/serve.hpp"

namespace minipong::game {
namespace {

/// After a goal the next ball leaves by itself, so that nobody can hold the match up.
constexpr double kServeDelaySeconds = 1.2;

void startPong(World& world) {
    world.paddles = {makePaddle(world.rules, Side::right), makePaddle(world.rules, Side::left)};
    prepareServe(world, world.random.chance(0.5) ? Side::left : Side::right);
}

/// The player who has scored with this ball, if it is out.
std::optional<int> scorerOf(const Ball& ball, Vec2 field) {
    if (ball.position.x + ball.radius < 0) {
        return 0;
    }
    return ball.position.x - ball.radius > field.x ? std::optional(1) : std::nullopt;
}

void updatePong(World& world, const Input& /*input*/, Events& events) {
    keepPace(world);
    const Vec2 field = world.rules.field;
    std::optional<int> lastScorer;
    for (const Ball& ball : world.balls) {
        const std::optional<int> scorer = scorerOf(ball, field);
        if (!scorer || world.outcome != Outcome::playing) {
            continue;
        }
        lastScorer = scorer;
        const Vec2 where = Rect::between({}, field).nearestTo(ball.position);
        events.push_back({EventKind::goal, where, world.paddles[1 - *scorer].forward(), *scorer});
        if (++world.score[*scorer] >= world.rules.pointsToWin) {
            endGame(world, *scorer == 0 ? Outcome::won : Outcome::lost, events);
        }
    }
    std::erase_if(world.balls, [field](const Ball& ball) { return scorerOf(ball, field).has_value(); });
    if (lastScorer && world.balls.empty() && world.outcome == Outcome::playing) {
        prepareServe(world, world.paddles[1 - *lastScorer].side);
        world.serveAt = world.tick + world.ticksOf(kServeDelaySeconds);
    }
}

} // namespace

ModeRules pongRules() {
    return {startPong, updatePong};
}

} // namespace minipong::game
