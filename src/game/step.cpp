#include "minipong/game/step.hpp"

#include "minipong/game/balls.hpp"
#include "minipong/game/computer/computer.hpp"
#include "minipong/game/modes.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/game/turning.hpp"

namespace minipong::game {

void step(World& world, Input input, Events& events) {
    if (world.outcome != Outcome::playing) {
        return;
    }
    if (input.autoplay) {
        input.players = autoplayInput(world).players;
    }
    if (isDuel(world.rules.mode) && world.rules.opponent != Opponent::human) {
        input.players[1] = duelInput(world, 1, world.rules.opponent);
    }
    ++world.tick;

    for (std::size_t player = 0; player < world.paddles.size(); ++player) {
        steer(world.paddles[player],
              world.effects.has(Pickup::frozen) ? PlayerInput{} : input.players[player], world.rules);
    }
    if (input.players[0].serve || input.players[1].serve || world.tick >= world.serveAt) {
        launchBalls(world, events);
    }
    if (!world.paddles.empty()) {
        carryBalls(world, input.players[0]);
    }
    moveBalls(world, events);
    turnField(world);
    modeRulesOf(world.rules.mode).update(world, input, events);
}

} // namespace minipong::game
