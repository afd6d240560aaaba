#include "minipong/game/bricks.hpp"

#include "minipong/game/difficulty.hpp"
#include "minipong/game/endgame_help.hpp"
#include "minipong/game/pickups.hpp"

#include <cassert>

namespace minipong::game {
namespace {

constexpr double kBlastSeconds = 0.15;
constexpr double kHealSeconds = 4;

void schedule(World& world, Brick& brick, double seconds) {
    brick.due = world.tick + world.ticksOf(seconds);
    world.bricks.nextDue = std::min(world.bricks.nextDue, brick.due);
}

void scheduleHealing(World& world, Brick& brick) {
    if (brick.type().kind->heals && brick.hitsLeft < kFullyHealed && !brick.blasted) {
        schedule(world, brick, kHealSeconds);
    }
}

int pointsFor(const World& world, const BrickType& type, int seat) {
    const double factor = type.kind->hasFixedPoints ? 1 : scaleOf(world.rules.difficulty).points;
    return world.rules.scoring.brick.value_or(static_cast<int>(type.points * factor)) * comboOf(world, seat);
}

void removeBrick(World& world, const Hit& hit, Events& events) {
    Brick& brick = world.bricks.cells[hit.cell];
    assert(brick.stands());
    Player& player = world.players[hit.seat];
    const Vec2 centre = world.bricks.boundsOf(hit.cell).centre();
    const int points = pointsFor(world, brick.type(), hit.seat);
    player.score += points;
    ++player.streak;
    events.push_back({EventKind::brickBroken, centre, hit.normal, brick.symbol, points, hit.seat});
    if (const std::optional<Pickup> pickup = brick.pickup ? brick.pickup : player.modifiers().drop) {
        dropPickup(world, *pickup, centre, hit.seat);
    }
    if (brick.mustGo()) {
        --world.bricks.required;
        assert(world.bricks.required >= 0);
        noteProgress(world);
    }
    brick = {.pickup = brick.pickup};
}

} // namespace

Strike strikeOfBall(World& world, int seat) {
    const Modifiers& modifiers = world.players[seat].modifiers();
    if (world.rules.ball.ploughs) {
        return Strike::plough;
    }
    return modifiers.weakStrikes > 0 && world.random.chance(modifiers.weakStrikes) ? Strike::weak
                                                                                   : modifiers.strike;
}

bool strikeBrick(World& world, const Hit& hit, Strike strike, Events& events) {
    Brick& brick = world.bricks.cells[hit.cell];
    const Vec2 centre = world.bricks.boundsOf(hit.cell).centre();
    const bool yields = strike == Strike::plough ? !brick.type().kind->isBedrock : brick.mustGo();
    if (strike == Strike::weak || !yields) {
        events.push_back({EventKind::brickResisted, centre, hit.normal, hit.cell, 0, hit.seat});
        return false;
    }

    if (strike == Strike::explosive) {
        removeBrick(world, hit, events);
        explode(world, hit.cell, hit.seat, events);
    } else if (strike == Strike::plough || brick.hitsLeft == 1) {
        breakBrick(world, hit, events);
    } else {
        --brick.hitsLeft;
        scheduleHealing(world, brick);
        events.push_back({EventKind::brickDamaged, centre, hit.normal, hit.cell, 0, hit.seat});
    }
    return true;
}

void breakBrick(World& world, const Hit& hit, Events& events) {
    const BrickKind& kind = *world.bricks.cells[hit.cell].type().kind;
    removeBrick(world, hit, events);
    if (kind.onBreak != nullptr) {
        kind.onBreak(world, hit.cell, hit.seat, events);
    }
}

void explode(World& world, int cell, int seat, Events& events) {
    events.push_back(
        {.kind = EventKind::explosion, .position = world.bricks.boundsOf(cell).centre(), .seat = seat});
    for (const int neighbour : world.bricks.neighboursOf(cell, true)) {
        Brick& brick = world.bricks.cells[neighbour];
        if (brick.mustGo() && !brick.blasted) {
            brick.blasted = true;
            brick.blastedBy = static_cast<std::uint8_t>(seat);
            schedule(world, brick, kBlastSeconds);
        }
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
            breakBrick(world, {.cell = cell, .seat = brick.blastedBy}, events);
        } else {
            ++brick.hitsLeft;
            brick.due = kNever;
            scheduleHealing(world, brick);
        }
    }
}

int comboOf(const World& world, int seat) {
    return world.rules.scoring.combo
               ? std::min(1 + world.players[seat].streak / kBricksPerComboStep, kMaxCombo)
               : 1;
}

} // namespace minipong::game
