#pragma once

#include "minipong/game/world.hpp"
#include "minipong/physics/circle.hpp"

namespace minipong::game {

/// Where the parts and their bricks are.

/// The part that a cell belongs to; kNoPart for the wall's.
int partOf(const World& world, int cell);

const BrickGrid& gridOf(const World& world, int cell);

/// On the field, at the end of the last step.
Vec2 centreOf(const World& world, int cell);

/// False outside its phases, and once what it hung on has gone.
bool isThere(const World& world, int part);

/// Puts the parts of a new level in their places.
void startParts(World& world);

/// Puts the parts where they belong now, with no way there.
void placeParts(World& world);

/// Moves the parts for one step.
void moveParts(World& world);

/// Lets the parts glide from where they were in that phase of the boss to where they are in the present one.
void glideFromPhase(World& world, int phase);

/// A world to take a picture of a level from: as it starts, but with a boss in its place.
World stillOf(const Level& level, Vec2 field);

/// Calls `visit(part, cell)` for each standing brick of a part that may touch `area` during this step.
template <typename Visitor>
void forEachPartBrickNear(const World& world, const physics::Circle& area, Visitor&& visit) {
    for (int index = 0; index < std::ssize(world.parts); ++index) {
        const Part& part = world.parts[index];
        const PartState& state = world.partStates[index];
        const Vec2 shift = state.pose.position - state.previous.position;
        const Vec2 turn = state.pose.turn - state.previous.turn;
        // An arc is less than twice as long as its chord.
        const double radius = area.radius + std::abs(shift.x) + std::abs(shift.y) +
                              2 * part.reach * (std::abs(turn.x) + std::abs(turn.y));
        const double farthest = radius + part.reach;
        if (part.stem == kNoCell || squaredLength(area.centre - state.pose.position) > farthest * farthest) {
            continue;
        }

        const BrickGrid& grid = part.grid;
        const Vec2 centre = state.pose.toInner(area.centre) - grid.origin;
        const auto cellsUnder = [radius](double middle, double pitch, double count) {
            return std::pair(static_cast<int>(std::clamp((middle - radius) / pitch, 0.0, count)),
                             static_cast<int>(std::clamp((middle + radius) / pitch + 1, 0.0, count)));
        };
        const auto [left, right] = cellsUnder(centre.x, grid.pitch.x, grid.columns);
        const auto [top, bottom] = cellsUnder(centre.y, grid.pitch.y, grid.rows);
        for (int row = top; row < bottom; ++row) {
            for (int column = left; column < right; ++column) {
                const int cell = grid.first + row * grid.columns + column;
                if (world.bricks.cells[cell].stands()) {
                    visit(index, cell);
                }
            }
        }
    }
}

} // namespace minipong::game
