#include "minipong/game/balls.hpp"
#include "minipong/game/boss.hpp"
#include "minipong/game/bricks.hpp"
#include "minipong/game/computer.hpp"
#include "minipong/game/endgame_help.hpp"
#include "minipong/game/gadgets.hpp"
#include "minipong/game/gun.hpp"
#include "minipong/game/hanging.hpp"
#include "minipong/game/mode.hpp"
#include "minipong/game/modes/lives.hpp"
#include "minipong/game/moves.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/game/pickups.hpp"
#include "minipong/game/serve.hpp"

namespace minipong::game {
namespace {

constexpr std::array kBreakoutSeats{Side::bottom};

constexpr std::array kBreakoutInstructions{
    Phrase("Break every brick. A ball that falls past the paddle costs a life."),
    Phrase("Where the ball meets the paddle sets its angle. Steer before you serve to aim the serve."),
    Phrase("Press serve just before the ball lands to smash it through three bricks."),
    Phrase("Hold serve to pull the ball and good pickups towards the paddle. Bricks refill the meter."),
    Phrase("Bricks broken between two paddle hits build a combo, and a quick level earns a medal."),
    Phrase("The last bricks glow and draw the ball in. If they hold out, lightning takes them at no cost."),
};

void startLevel(World& world) {
    world.bricks = buildBricks(*world.level(), world.baseRules);
    refreshDerived(world);
    world.progress = {};
    world.turned = 0;
    world.boss = {};
    for (Player& player : world.players) {
        player.pullSpent = 0;
    }
    startParts(world);
    noteProgress(world);
    startBrickTimers(world);
    clearPickups(world);
    prepareServe(world);
}

void finishLevel(World& world, Events& events) {
    world.progress.cleared = true;
    world.balls.clear();
    if (world.hasBoss()) {
        for (Player& player : world.players) {
            player.lives = std::max(player.lives, world.rules.lives);
        }
    }
    clearPickups(world);
    events.push_back({EventKind::levelCleared, world.rules.field / 2});
    if (world.levelIndex == world.lastLevel) {
        endGame(world, Outcome::won, events);
    }
}

bool isTimeUp(const World& world) {
    const std::optional<double> limit = world.level()->rules.timeLimit;
    return limit && world.progress.clock >= world.ticksOf(*limit);
}

void updateBreakout(World& world, const Input& input, Events& events) {

    if (world.progress.cleared) {
        if (input.serves()) {
            ++world.levelIndex;
            startLevel(world);
            events.push_back({EventKind::levelStarted, world.rules.field / 2});
        }
        return;
    }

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
        if (world.outcome == Outcome::playing) {
            prepareServe(world, *loser);
        }
    }
}

} // namespace

constinit const ModeType kBreakout{
    .id = "breakout",
    .name = Phrase("Breakout"),
    .blurb = Phrase("Forty levels in five worlds. Break every brick."),
    .instructions = kBreakoutInstructions,
    .seats = kBreakoutSeats,
    .hasBricks = true,
    .hasLives = true,
    .best = Best::score,
    .panels = {{{Readout::score, Readout::combo, Readout::pull, Readout::lives}, {Readout::level}}},
    .place = "daybreak",
    .start = startLevel,
    .update = updateBreakout,
    .computer = soloInput,
};

} // namespace minipong::game
