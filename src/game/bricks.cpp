#include "minipong/game/bricks.hpp"

#include "minipong/game/difficulty.hpp"
#include "minipong/game/endgame_help.hpp"
#include "minipong/game/pickups.hpp"

namespace minipong::game {
namespace {

constexpr double kBlastSeconds = 0.15;
constexpr double kHealSeconds = 4;
constexpr double kWeakBallFailure = 0.4;
constexpr std::string_view kGrownSymbols = "FGHIJK";

void schedule(World& world, Brick& brick, double seconds) {
    brick.due = world.tick + world.ticksOf(seconds);
    world.bricks.nextDue = std::min(world.bricks.nextDue, brick.due);
}

void scheduleHealing(World& world, Brick& brick) {
    if (brick.type().kind == BrickKind::healing && brick.hitsLeft < kFullyHealed && !brick.blasted) {
        schedule(world, brick, kHealSeconds);
    }
}

int pointsFor(const World& world, const BrickType& type) {
    const double factor = type.kind == BrickKind::grown ? 1 : scaleOf(world.rules.difficulty).points;
    return world.rules.scoring.brick.value_or(static_cast<int>(type.points * factor)) * comboOf(world);
}

void remove(World& world, int cell, Vec2 normal, Events& events) {
    Brick& brick = world.bricks.cells[cell];
    const Vec2 centre = world.bricks.boundsOf(cell).centre();
    const int points = pointsFor(world, brick.type());
    world.score[0] += points;
    ++world.streak;
    events.push_back({EventKind::brickBroken, centre, normal, brick.symbol, points});

    if (brick.pickup || world.effects.has(Pickup::goldRush)) {
        dropPickup(world, brick.pickup.value_or(Pickup::points1000), centre);
    }
    if (brick.mustGo()) {
        --world.bricks.required;
        noteProgress(world);
    }
    brick = {.pickup = brick.pickup};
}

void explode(World& world, int cell, Events& events) {
    events.push_back({EventKind::explosion, world.bricks.boundsOf(cell).centre()});
    for (const int neighbour : world.bricks.neighboursOf(cell, true)) {
        Brick& brick = world.bricks.cells[neighbour];
        if (brick.mustGo() && !brick.blasted) {
            brick.blasted = true;
            schedule(world, brick, kBlastSeconds);
        }
    }
}

void grow(World& world, int cell, Events& events) {
    for (const int neighbour : world.bricks.neighboursOf(cell, true)) {
        Brick& brick = world.bricks.cells[neighbour];
        const Rect bounds = world.bricks.boundsOf(neighbour);
        const auto isInTheWay = [&](const Ball& ball) { return ball.circle().overlaps(bounds); };
        if (brick.stands() || std::ranges::any_of(world.balls, isInTheWay)) {
            continue;
        }
        brick.symbol = kGrownSymbols[world.random.below(static_cast<int>(kGrownSymbols.size()))];
        brick.hitsLeft = brick.type().hits;
        ++world.bricks.required;
        events.push_back({.kind = EventKind::brickGrown, .position = bounds.centre(), .subject = neighbour});
    }
}

} // namespace

Strike strikeOfBall(World& world) {
    if (world.rules.ball.ploughs || world.effects.has(Pickup::energyBall)) {
        return Strike::plough;
    }
    if (world.effects.has(Pickup::explosiveBall)) {
        return Strike::explosive;
    }
    return world.effects.has(Pickup::weakBall) && world.random.chance(kWeakBallFailure) ? Strike::weak
                                                                                        : Strike::ordinary;
}

bool strikeBrick(World& world, int cell, Strike strike, Vec2 normal, Events& events) {
    Brick& brick = world.bricks.cells[cell];
    const Vec2 centre = world.bricks.boundsOf(cell).centre();
    const bool yields = strike == Strike::plough ? brick.type().kind != BrickKind::bedrock : brick.mustGo();
    if (strike == Strike::weak || !yields) {
        events.push_back({EventKind::brickResisted, centre, normal, cell});
        return false;
    }
    if (strike == Strike::explosive) {
        remove(world, cell, normal, events);
        explode(world, cell, events);
    } else if (strike == Strike::plough || brick.hitsLeft == 1) {
        breakBrick(world, cell, normal, events);
    } else {
        --brick.hitsLeft;
        scheduleHealing(world, brick);
        events.push_back({EventKind::brickDamaged, centre, normal, cell});
    }
    return true;
}

void breakBrick(World& world, int cell, Vec2 normal, Events& events) {
    const BrickKind kind = world.bricks.cells[cell].type().kind;
    remove(world, cell, normal, events);
    if (kind == BrickKind::explosive) {
        explode(world, cell, events);
    } else if (kind == BrickKind::growing && !world.progress.finale) {
        grow(world, cell, events);
    }
}

void startBrickTimers(World& world) {
    for (Brick& brick : world.bricks.cells) {
        scheduleHealing(world, brick);
    }
}

void runBrickTimers(World& world, Events& events) {
    if (world.tick < world.bricks.nextDue) {
        return;
    }
    world.bricks.nextDue = kNever;
    for (int cell = 0; cell < world.bricks.size(); ++cell) {
        Brick& brick = world.bricks.cells[cell];
        if (brick.due > world.tick) {
            world.bricks.nextDue = std::min(world.bricks.nextDue, brick.due);
        } else if (brick.blasted) {
            breakBrick(world, cell, {}, events);
        } else {
            ++brick.hitsLeft;
            brick.due = kNever;
            scheduleHealing(world, brick);
        }
    }
}

int comboOf(const World& world) {
    return world.rules.scoring.combo ? std::min(1 + world.streak / kBricksPerComboStep, kMaxCombo) : 1;
}

} // namespace minipong::game
