#include "minipong/game/step.hpp"

#include "minipong/game/balls.hpp"
#include "minipong/game/computer.hpp"
#include "minipong/game/mode.hpp"
#include "minipong/game/moves.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/game/perks.hpp"
#include "minipong/game/run.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/game/turning.hpp"

#include <cassert>

namespace minipong::game {
namespace {

/// The share of its speed that a heavy paddle keeps.
constexpr double kHeavySpeed = 0.5;

/// What is left of a player's steering under their effects.
PlayerInput hindered(const World& world, const Player& player, PlayerInput input) {
    if (player.modifiers().frozen) {
        return {};
    }
    if (player.modifiers().heavy) {
        // A pointer would be as quick as ever, so it becomes a key.
        if (input.pointer) {
            input.move = steerTowards(world, player.paddle, *input.pointer, 1, false).move;
        }
        return {.move = static_cast<std::int8_t>(input.move * kHeavySpeed), .tilt = input.tilt};
    }
    return input;
}

} // namespace

void step(World& world, Input input, Events& events) {
    if (world.outcome != Outcome::playing) {
        return;
    }
    const Mode mode = world.rules.mode;
    assert(world.players.size() == mode->seats.size());
    if (input.autoplay) {
        input.players = autoplayInput(world).players;
        input.choice = sensibleChoice(world);
    }
    for (int seat = peopleIn(world.rules); seat < world.seatCount(); ++seat) {
        input.players[seat] = mode->computer(world, seat, world.rules.opponent);
    }

    ++world.tick;
    PerkReactor perks(world, events);
    for (int seat = 0; seat < world.seatCount(); ++seat) {
        Player& player = world.players[seat];
        steer(player.paddle, hindered(world, player, input.players[seat]), world.rules);
    }
    followButtons(world, input);
    if (input.serves() || world.tick >= world.serveAt) {
        launchBalls(world, events);
    }
    if (mode->hasPlayers()) {
        carryBalls(world, input);
    }
    moveParts(world);
    moveBalls(world, events);
    turnField(world);
    perks.catchUp();
    perks.passTime();
    mode->update(world, input, events);
    perks.catchUp();
}

} // namespace minipong::game
