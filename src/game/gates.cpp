#include "minipong/game/gates.hpp"

#include "minipong/game/bricks.hpp"
#include "minipong/game/parts.hpp"

namespace minipong::game {
namespace {

/// Seconds from one brick of a gate to the next.
constexpr double kOpeningSeconds = 0.03;

bool isSwitch(const Brick& brick) {
    return brick.type().kind->role == BrickRole::switcher;
}

bool isLocked(const World& world, int gate) {
    if (const int index = partOf(world, gate); index != kNoPart) {
        const Part& part = world.parts[index];
        bool hadSwitch = false;
        for (int cell = part.grid.first; cell < part.grid.end(); ++cell) {
            if (isSwitch(world.bricks.cells[cell])) {
                return true;
            }
            hadSwitch = hadSwitch || isSwitch(part.plannedBrick(cell));
        }
        if (hadSwitch) {
            return false;
        }
    }
    return anySwitchStands(world);
}

} // namespace

bool anySwitchStands(const World& world) {
    return std::ranges::any_of(world.bricks.cells, isSwitch);
}

void openGates(World& world, int seat, Events& events) {
    const BrickGrid* grid = nullptr;
    bool locked = true;
    int opened = 0;
    for (int cell = 0; cell < world.bricks.size(); ++cell) {
        const Brick& brick = world.bricks.cells[cell];
        if (brick.type().kind->role != BrickRole::gate || brick.blasted) {
            continue;
        }
        // The gates of one grid share their switches.
        if (grid != &gridOf(world, cell)) {
            grid = &gridOf(world, cell);
            locked = isLocked(world, cell);
        }
        if (!locked) {
            if (opened == 0) {
                events.push_back(
                    {.kind = EventKind::gateOpened, .position = centreOf(world, cell), .seat = seat});
            }
            doomBrick(world, cell, seat, std::min(++opened * kOpeningSeconds, 1.0));
        }
    }
}

} // namespace minipong::game
