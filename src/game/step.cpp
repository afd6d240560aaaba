#include "minipong/game/step.hpp"

#include "minipong/game/balls.hpp"
#include "minipong/game/computer.hpp"
#include "minipong/game/mode.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/game/turning.hpp"

#include <cassert>

namespace minipong::game {

void step(World& world, Input input, Events& events) {
    if (world.outcome != Outcome::playing) {
        return;
    }
    const Mode mode = world.rules.mode;
    assert(world.players.size() == mode->seats.size());
    if (input.autoplay) {
        input.players = autoplayInput(world).players;
    }
    for (int seat = peopleIn(world.rules); seat < world.seatCount(); ++seat) {
        input.players[seat] = mode->computer(world, seat, world.rules.opponent);
    }

    ++world.tick;
    for (int seat = 0; seat < world.seatCount(); ++seat) {
        Player& player = world.players[seat];
        steer(player.paddle, player.modifiers().frozen ? PlayerInput{} : input.players[seat], world.rules);
    }
    if (input.serves() || world.tick >= world.serveAt) {
        launchBalls(world, events);
    }
    if (mode->hasPlayers()) {
        carryBalls(world, input);
    }
    moveBalls(world, events);
    turnField(world);
    mode->update(world, input, events);
}

} // namespace minipong::game
