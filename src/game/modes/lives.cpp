#include "minipong/game/modes/lives.hpp"

#include "minipong/game/arena.hpp"

namespace minipong::game {

std::optional<int> loseFallenBalls(World& world, Events& events) {
    std::optional<int> loser;
    for (const Ball& ball : world.balls) {
        if (const std::optional<int> seat = seatPassedBy(world, ball)) {
            loser = seat;
            events.push_back({.kind = EventKind::ballLost,
                              .position = world.bounds().nearestTo(ball.position),
                              .normal = world.players[*seat].paddle.forward(),
                              .seat = *seat,
                              .cause = {ball.isSpark() ? Fact::bySpark : Fact::byBall, ball.origin}});
        }
    }
    if (!loser) {
        return std::nullopt;
    }
    std::erase_if(world.balls, [&](const Ball& ball) { return seatPassedBy(world, ball).has_value(); });
    if (!std::ranges::all_of(world.balls, &Ball::isSpark)) {
        return std::nullopt;
    }
    world.balls.clear();

    Player& player = world.players[*loser];
    player.score += world.rules.scoring.miss;
    events.push_back(events.back());
    events.back().kind = EventKind::lifeLost;
    const bool isTimed = world.level() != nullptr && world.level()->rules.timeLimit;
    if (world.rules.lives > 0 && !isTimed && --player.lives == 0) {
        endGame(world, Outcome::lost, events);
    }
    return loser;
}

} // namespace minipong::game
