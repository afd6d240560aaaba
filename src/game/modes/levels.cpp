#include "minipong/game/modes/levels.hpp"

#include "minipong/game/balls.hpp"
#include "minipong/game/boss.hpp"
#include "minipong/game/bricks.hpp"
#include "minipong/game/endgame_help.hpp"
#include "minipong/game/gadgets.hpp"
#include "minipong/game/gun.hpp"
#include "minipong/game/hanging.hpp"
#include "minipong/game/modes/lives.hpp"
#include "minipong/game/moves.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/game/pickups.hpp"
#include "minipong/game/serve.hpp"

namespace minipong::game {
namespace {

/// What perks have set going ends with the ball.
void clearPerkEffects(World& world) {
    world.build.fires.clear();
    world.build.fuses.clear();
}

void finishLevel(World& world, Events& events) {
    world.progress.cleared = true;
    world.balls.clear();
    if (world.hasBoss() && !world.rules.mode->isRun) {
        for (Player& player : world.players) {
            player.lives = std::max(player.lives, world.rules.lives);
        }
    }
    clearPickups(world);
    clearPerkEffects(world);
    // A run lifts its curse before perks get to see this.
    events.push_back({.kind = EventKind::levelCleared,
                      .position = world.rules.field / 2,
                      .cause = {Facts().add(Fact::cursed, world.run.isCursed())}});
    if (world.levelIndex == world.lastLevel) {
        endGame(world, Outcome::won, events);
    }
}

bool isTimeUp(const World& world) {
    const std::optional<double> limit = world.level()->rules.timeLimit;
    return limit && world.progress.clock >= world.ticksOf(*limit);
}

} // namespace

void startLevel(World& world) {
    world.bricks = buildBricks(*world.level(), world.baseRules);
    refreshDerived(world);
    world.progress = {};
    world.turned = 0;
    world.boss = {};
    for (Player& player : world.players) {
        player.pullSpent = 0;
    }
    world.build.nets = 0;
    world.build.lastLoss = 0;
    addShells(world);
    startParts(world);
    noteProgress(world);
    startBrickTimers(world);
    clearPickups(world);
    prepareServe(world);
}

void startNextLevel(World& world, Events& events) {
    ++world.levelIndex;
    world.rules.mode->start(world);
    events.push_back({EventKind::levelStarted, world.rules.field / 2});
}

void playLevel(World& world, const Input& input, Events& events) {
    if (!awaitsServe(world)) {
        ++world.progress.clock;
        regrowParts(world, events);
    }
    keepPace(world);
    runGadgets(world, events);
    updateGuns(world, input, events);
    updatePickups(world, events);
    pull(world, events);
    if (world.hasBoss()) {
        updateBoss(world, events);
    }
    runBrickTimers(world, events);
    giveHelp(world, events);

    // The last brick is checked first: it counts even if the last ball falls in the same step.
    if (world.bricks.required == 0 || isTimeUp(world)) {
        finishLevel(world, events);
    } else if (const std::optional<int> loser = loseFallenBalls(world, events)) {
        clearPickups(world);
        clearPerkEffects(world);
        if (world.outcome == Outcome::playing) {
            prepareServe(world, *loser);
        }
    }
}

} // namespace minipong::game
