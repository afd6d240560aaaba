#include "minipong/game/bricks.hpp"

#include "minipong/game/arena.hpp"
#include "minipong/game/boss.hpp"
#include "minipong/game/difficulty.hpp"
#include "minipong/game/endgame_help.hpp"
#include "minipong/game/gates.hpp"
#include "minipong/game/hanging.hpp"
#include "minipong/game/moves.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/game/perks.hpp"
#include "minipong/game/pickups.hpp"

#include <cassert>
#include <utility>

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

void addShells(World& world, int cell) {
    Brick& brick = world.bricks.cells[cell];
    brick.hitsLeft += brick.stands() && brick.type().kind->wearsShells ? shellsOf(world, cell) : 0;
}

int pointsFor(const World& world, const BrickType& type, int seat) {
    const double factor = type.kind->hasFixedPoints ? 1 : scaleOf(world.rules.difficulty).points;
    return world.rules.scoring.brick.value_or(static_cast<int>(type.points * factor)) * comboOf(world, seat);
}

void removeBrick(World& world, const Hit& hit, Events& events) {
    Brick& brick = world.bricks.cells[hit.cell];
    assert(brick.stands());
    Player& player = world.players[hit.seat];
    const Vec2 centre = centreOf(world, hit.cell);
    const int points = pointsFor(world, brick.type(), hit.seat);
    player.score += points;
    ++player.streak;
    chargePull(player);
    events.push_back({brick.falls ? EventKind::brickFell : EventKind::brickBroken, centre, hit.normal,
                      brick.symbol, points, hit.seat, hit.cell, hit.cause});
    if (const std::optional<Pickup> pickup = brick.pickup ? brick.pickup : player.modifiers().drop) {
        dropPickup(world, *pickup, centre, hit.seat);
    }
    if (brick.mustGo()) {
        --world.bricks.required;
        assert(world.bricks.required >= 0);
        noteFallenBrick(world);
    }
    const Brick gone = std::exchange(brick, {.pickup = brick.pickup});
    dropWhatHungOn(world, hit.cell, hit.seat, gone.falls);
    if (gone.type().kind->role == BrickRole::switcher) {
        openGates(world, hit.seat, events);
    }
}

/// A blast also reaches the bricks of other parts, and of the wall, that are as near as its neighbours.
std::vector<int> cellsInBlast(const World& world, int cell) {
    const BrickGrid& grid = gridOf(world, cell);
    std::vector<int> cells = grid.neighboursOf(cell, true);
    if (world.parts.empty()) {
        return cells;
    }
    const physics::Circle blast{centreOf(world, cell), 1.25 * length(grid.pitch)};
    const auto addIfNear = [&](int other) {
        if (&gridOf(world, other) != &grid && length(centreOf(world, other) - blast.centre) < blast.radius) {
            cells.push_back(other);
        }
    };
    forEachPartBrickNear(world, blast, [&](int /*part*/, int other) { addIfNear(other); });
    forEachSolidIn(world, blast.bounds(),
                   [&](std::size_t solid) { addIfNear(cellOfSolid(world, solid).value_or(cell)); });
    return cells;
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
    const Vec2 centre = centreOf(world, hit.cell);
    if (isCore(world, hit.cell) && strike != Strike::weak) {
        return strikeCore(world, hit, events);
    }
    const bool yields = strike == Strike::plough ? !brick.type().kind->isBedrock : brick.mustGo();
    if (strike == Strike::weak || !yields) {
        events.push_back({EventKind::brickResisted, centre, hit.normal, 0, 0, hit.seat, hit.cell});
        return false;
    }

    if (strike == Strike::explosive) {
        removeBrick(world, hit, events);
        explode(world, hit.cell, hit.seat, events);
    } else if (strike == Strike::plough || brick.hitsLeft <= hit.power) {
        breakBrick(world, hit, events);
    } else {
        brick.hitsLeft -= hit.power;
        scheduleHealing(world, brick);
        events.push_back({EventKind::brickDamaged, centre, hit.normal, 0, 0, hit.seat, hit.cell, hit.cause});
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
    events.push_back({.kind = EventKind::explosion, .position = centreOf(world, cell), .seat = seat});
    for (const int neighbour : cellsInBlast(world, cell)) {
        if (world.bricks.cells[neighbour].mustGo() && !isCore(world, neighbour)) {
            doomBrick(world, neighbour, seat, kBlastSeconds);
        }
    }
}

void doomBrick(World& world, int cell, int seat, double seconds) {
    Brick& brick = world.bricks.cells[cell];
    assert(brick.stands());
    if (!brick.blasted) {
        brick.blasted = true;
        brick.blastedBy = static_cast<std::uint8_t>(seat);
        schedule(world, brick, seconds);
    }
}

bool hasRoomToGrow(const World& world, int cell) {
    const int part = partOf(world, cell);
    const physics::Pose pose = part == kNoPart ? physics::Pose{} : world.partStates[part].pose;
    const Rect bounds = gridOf(world, cell).boundsOf(cell);
    return !world.bricks.cells[cell].stands() && std::ranges::none_of(world.balls, [&](const Ball& ball) {
        return physics::Circle{pose.toInner(ball.position), ball.radius}.overlaps(bounds);
    });
}

void setBrick(World& world, int cell, char symbol) {
    Brick& brick = world.bricks.cells[cell];
    world.bricks.required -= brick.mustGo() ? 1 : 0;
    brick = {.symbol = symbol, .pickup = brick.pickup, .hitsLeft = brickTypeOf(symbol).hits};
    addShells(world, cell);
    world.bricks.required += brick.mustGo() ? 1 : 0;
    scheduleHealing(world, brick);
}

void growBrick(World& world, int cell, char symbol, Events& events) {
    setBrick(world, cell, symbol);
    events.push_back({.kind = EventKind::brickGrown, .position = centreOf(world, cell), .cell = cell});
}

bool isCore(const World& world, int cell) {
    return world.bricks.cells[cell].type().kind->role == BrickRole::core && world.hasBoss();
}

void addShells(World& world) {
    for (int cell = 0; cell < world.bricks.size(); ++cell) {
        addShells(world, cell);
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
        } else if (brick.falls) {
            removeBrick(world, {.cell = cell, .seat = brick.blastedBy}, events);
        } else if (brick.blasted) {
            breakBrick(world,
                       {.cell = cell,
                        .seat = brick.blastedBy,
                        .cause = {Facts().add(Fact::byBlast, !world.boss.beaten)}},
                       events);
        } else {
            ++brick.hitsLeft;
            brick.due = kNever;
            scheduleHealing(world, brick);
        }
    }
}

int comboLimitOf(const World& world) {
    return kMaxCombo + world.perks.count(Boost::comboLimit);
}

int comboOf(const World& world, int seat) {
    return world.rules.scoring.combo
               ? std::min(1 + world.players[seat].streak / kBricksPerComboStep, comboLimitOf(world))
               : 1;
}

} // namespace minipong::game
