#include "minipong/game/balls.hpp"
#include "minipong/game/bricks.hpp"
#include "minipong/game/endgame_help.hpp"
#include "minipong/game/gun.hpp"
#include "minipong/game/modes.hpp"
#include "minipong/game/pickups.hpp"
#include "minipong/game/serve.hpp"

namespace minipong::game {
namespace {

void startLevel(World& world) {
    world.bricks = buildBricks(*world.level(), world.baseRules);
    refreshDerived(world);
    world.progress = {};
    world.turned = 0;
    noteProgress(world);
    startBrickTimers(world);
    clearPickups(world);
    prepareServe(world);
}

void startBreakout(World& world) {
    world.lives = world.rules.lives;
    world.paddles = {makePaddle(world.rules, Side::bottom)};
    startLevel(world);
}

void finishLevel(World& world, Events& events) {
    world.progress.cleared = true;
    world.balls.clear();
    clearPickups(world);
    events.push_back({EventKind::levelCleared, world.rules.field / 2});
    if (world.levelIndex == world.lastLevel) {
        endGame(world, Outcome::won, events);
    }
}

void updateBreakout(World& world, const Input& input, Events& events) {
    const PlayerInput& player = input.players[0];
    if (world.progress.cleared) {
        if (player.serve) {
            ++world.levelIndex;
            startLevel(world);
            events.push_back({EventKind::levelStarted, world.rules.field / 2});
        }
        return;
    }

    world.progress.clock += awaitsServe(world) ? 0 : 1;
    keepPace(world);
    updateGun(world, player.fire, events);
    updatePickups(world, events);
    runBrickTimers(world, events);
    giveHelp(world, events);

    // The last brick is checked first: it counts even if the last ball falls in the same step.
    if (world.bricks.required == 0) {
        finishLevel(world, events);
    } else if (loseFallenBalls(world, events)) {
        clearPickups(world);
        if (world.outcome == Outcome::playing) {
            prepareServe(world);
        }
    }
}

} // namespace

ModeRules breakoutRules() {
    return {startBreakout, updateBreakout};
}

} // namespace minipong::game
