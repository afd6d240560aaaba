#include "minipong/game/modes/match.hpp"

#include "minipong/game/arena.hpp"
#include "minipong/game/balls.hpp"
#include "minipong/game/serve.hpp"

namespace minipong::game {
namespace {

/// After a goal the next ball leaves by itself, so that nobody can hold the match up.
constexpr double kServeDelaySeconds = 1.2;

void scoreGoal(World& world, const Ball& ball, int loser, Events& events) {
    const int scorer = ball.owner != loser ? ball.owner : (loser + 1) % world.seatCount();
    events.push_back({.kind = EventKind::goal,
                      .position = world.bounds().nearestTo(ball.position),
                      .normal = world.players[loser].paddle.forward(),
                      .subject = loser,
                      .seat = scorer});
    if (++world.players[scorer].score >= world.rules.pointsToWin) {
        world.winner = scorer;
        endGame(world, scorer == 0 ? Outcome::won : Outcome::lost, events);
    }
}

} // namespace

void setMatchDefaults(Rules& rules) {
    rules.paddle.smash = false;
    rules.ball.start.speed = {400, 400};
    rules.ball.speedUp = {.perSecond = 0, .perReturn = 0.07, .limit = 10};
    rules.ball.minAngle = 24;
}

void startMatch(World& world) {
    const auto fromLast = static_cast<int>(world.random.fraction() * world.seatCount());
    prepareServe(world, world.seatCount() - 1 - fromLast);
}

void updateMatch(World& world, const Input& /*input*/, Events& events) {
    keepPace(world);

    std::optional<int> lastLoser;
    for (const Ball& ball : world.balls) {
        const std::optional<int> loser = seatPassedBy(world, ball);
        if (loser && world.outcome == Outcome::playing) {
            lastLoser = loser;
            scoreGoal(world, ball, *loser, events);
        }
    }
    if (!lastLoser) {
        return;
    }
    std::erase_if(world.balls, [&](const Ball& ball) { return seatPassedBy(world, ball).has_value(); });
    if (world.balls.empty() && world.outcome == Outcome::playing) {
        prepareServe(world, *lastLoser);
        world.serveAt = world.tick + world.ticksOf(kServeDelaySeconds);
    }
}

} // namespace minipong::game
