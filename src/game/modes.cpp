#include "minipong/game/modes.hpp"

namespace minipong::game {

ModeRules modeRulesOf(Mode mode) {
    switch (mode) {
    case Mode::breakout:
        return breakoutRules();
    case Mode::minipong:
        return minipongRules();
    case Mode::pong:
    case Mode::psychopong:
        return pongRules();
    case Mode::sandbox:
        break;
    }
    return sandboxRules();
}

bool loseFallenBalls(World& world, Events& events) {
    const double floor = world.rules.field.y;
    const auto hasFallen = [floor](const Ball& ball) { return ball.position.y - ball.radius > floor; };
    for (const Ball& ball : world.balls) {
        if (hasFallen(ball)) {
            events.push_back({EventKind::ballLost, {ball.position.x, floor}, {0, -1}});
        }
    }
    if (std::erase_if(world.balls, hasFallen) == 0 || !world.balls.empty()) {
        return false;
    }
    world.score[0] += world.rules.scoring.miss;
    events.push_back({EventKind::lifeLost, events.back().position});
    if (world.rules.lives > 0 && --world.lives == 0) {
        endGame(world, Outcome::lost, events);
    }
    return true;
}

void endGame(World& world, Outcome outcome, Events& events) {
    world.outcome = outcome;
    events.push_back(
        {outcome == Outcome::won ? EventKind::gameWon : EventKind::gameLost, world.rules.field / 2});
}

} // namespace minipong::game
