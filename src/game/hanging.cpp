#include "minipong/game/hanging.hpp"

#include "minipong/game/bricks.hpp"
#include "minipong/game/parts.hpp"

#include <span>

namespace minipong::game {
namespace {

bool holds(const Brick& brick) {
    return brick.stands() && !brick.falls;
}

void letFall(World& world, int cell, int seat) {
    doomBrick(world, cell, seat, 0);
    world.bricks.cells[cell].falls = true;
}

/// For each of a part's cells, whether bricks join it to the stem.
std::vector<bool> heldCells(const World& world, const Part& part) {
    std::vector<bool> held(part.grid.end() - part.grid.first);
    std::vector<int> open;
    const auto reach = [&](int cell) {
        if (holds(world.bricks.cells[cell]) && !held[cell - part.grid.first]) {
            held[cell - part.grid.first] = true;
            open.push_back(cell);
        }
    };
    if (part.hook == kNoCell || world.bricks.cells[part.hook].stands()) {
        reach(part.stem);
    }
    while (!open.empty()) {
        const int cell = open.back();
        open.pop_back();
        std::ranges::for_each(part.grid.neighboursOf(cell, true), reach);
    }
    return held;
}

void dropLooseBricks(World& world, const Part& part, int seat) {
    const std::vector<bool> held = heldCells(world, part);
    for (int cell = part.grid.first; cell < part.grid.end(); ++cell) {
        if (holds(world.bricks.cells[cell]) && !held[cell - part.grid.first] && !isCore(world, cell)) {
            letFall(world, cell, seat);
        }
    }
}

/// Whether only stalks are left of a part, with nothing on them.
bool isBare(const World& world, int index) {
    const auto holdsAny = [&](const Part& part, auto counts) {
        const auto cells =
            std::span(world.bricks.cells).subspan(part.grid.first, part.grid.end() - part.grid.first);
        return std::ranges::any_of(cells, [&](const Brick& brick) { return holds(brick) && counts(brick); });
    };
    const Part& part = world.parts[index];
    return !holdsAny(part, [](const Brick& brick) {
        return brick.type().kind->role != BrickRole::stalk;
    }) && std::ranges::none_of(world.parts, [&](const Part& load) {
        return part.grid.contains(load.hook) && holdsAny(load, [](const Brick& /*brick*/) { return true; });
    });
}

/// Bare stalks wither, so that nobody has to hunt for them.
void witherUpFrom(World& world, int index, int seat) {
    for (; index != kNoPart && isBare(world, index); index = world.parts[index].parent) {
        const BrickGrid& grid = world.parts[index].grid;
        for (int cell = grid.first; cell < grid.end(); ++cell) {
            if (holds(world.bricks.cells[cell])) {
                letFall(world, cell, seat);
            }
        }
    }
}

/// The gap nearest to the pivot that a brick of the part borders on. Switches do not come back.
std::optional<int> nextToGrow(const World& world, const Part& part) {
    const auto distanceOf = [&](int cell) { return squaredLength(part.grid.boundsOf(cell).centre()); };
    const auto isSound = [&](int cell) {
        return world.bricks.cells[cell].stands() && !world.bricks.cells[cell].blasted;
    };
    std::optional<int> next;
    for (int cell = part.grid.first; cell < part.grid.end(); ++cell) {
        const Brick planned = part.plannedBrick(cell);
        if (planned.mustGo() && planned.type().kind->role != BrickRole::switcher &&
            hasRoomToGrow(world, cell) && (!next || distanceOf(cell) < distanceOf(*next)) &&
            std::ranges::any_of(part.grid.neighboursOf(cell, true), isSound)) {
            next = cell;
        }
    }
    return next;
}

} // namespace

void dropWhatHungOn(World& world, int cell, int seat, bool fell) {
    if (world.boss.beaten) {
        return;
    }
    for (int index = 0; index < std::ssize(world.parts); ++index) {
        const Part& part = world.parts[index];
        if (part.plan->hangs && part.stem != kNoCell &&
            ((part.grid.contains(cell) && !fell) || part.hook == cell)) {
            dropLooseBricks(world, part, seat);
            witherUpFrom(world, index, seat);
        }
    }
    if (!fell) {
        witherUpFrom(world, partOf(world, cell), seat);
    }
}

void regrowParts(World& world, Events& events) {
    if (world.progress.finale || world.boss.beaten) {
        return;
    }
    for (std::size_t index = 0; index < world.parts.size(); ++index) {
        const Part& part = world.parts[index];
        int& regrown = world.partStates[index].regrown;
        // It tires after as many bricks as it has cells, so that every level ends.
        if (part.plan->grows == 0 || world.progress.clock % world.ticksOf(part.plan->grows) != 0 ||
            regrown >= part.grid.end() - part.grid.first) {
            continue;
        }
        if (const std::optional<int> cell = nextToGrow(world, part)) {
            growBrick(world, *cell, part.plannedBrick(*cell).symbol, events);
            ++regrown;
        }
    }
}

} // namespace minipong::game
