#pragma once

#include "minipong/game/level.hpp"
#include "minipong/physics/rect.hpp"

#include <cstdint>

/// What can be done to the cells of one level.
namespace minipong::editor {

using physics::Rect;
using physics::Vec2;

struct Cell {
    int column = 0;
    int row = 0;

    Cell operator+(Cell step) const { return {column + step.column, row + step.row}; }
    bool operator==(const Cell&) const = default;
};

/// A brick or a pickup to paint with.
struct Brush {
    enum class Kind : std::uint8_t { bricks, pickups };

    Kind kind = Kind::bricks;
    char symbol = 'd';

    bool operator==(const Brush&) const = default;
};

game::Level emptyLevel();

char brickAt(const game::Level& level, Cell cell);
char pickupAt(const game::Level& level, Cell cell);
Cell nearestCell(const game::Level& level, Cell cell);
Cell mirrored(const game::Level& level, Cell cell);

/// A pickup gets a plain brick to fall from, if its cell has none.
void paint(game::Level& level, Cell cell, Brush brush);
void erase(game::Level& level, Cell cell);

/// What leaves at one edge comes back at the other, so nothing is lost.
game::Level shifted(const game::Level& level, Cell step);

/// Adds or cuts cells at the right and at the bottom.
game::Level resized(const game::Level& level, int columns, int rows);

/// Both ends included, without gaps.
std::vector<Cell> lineBetween(Cell from, Cell to);
std::vector<Cell> rectangleBetween(Cell from, Cell to);

} // namespace minipong::editor
