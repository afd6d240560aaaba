#include "minipong/editor/level_grid.hpp"

#include <cmath>

namespace minipong::editor {
namespace {

void put(game::Level& level, Cell cell, char brick, char pickup) {
    level.bricks.set(cell.column, cell.row, brick);
    level.pickups.set(cell.column, cell.row, pickup);
}

game::Level cleared(game::Level level, int columns, int rows) {
    level.columns = columns;
    level.rows = rows;
    level.bricks = level.pickups = {};
    return level;
}

std::vector<Cell> allCells(int columns, int rows) {
    return rectangleBetween({}, {columns - 1, rows - 1});
}

} // namespace

game::Level emptyLevel() {
    // LBreakout's grid, which is the tallest whose bricks keep their full height.
    constexpr int kColumns = 14;
    constexpr int kRows = 18;
    return cleared({}, kColumns, kRows);
}

char brickAt(const game::Level& level, Cell cell) {
    return level.bricks.at(cell.column, cell.row);
}

char pickupAt(const game::Level& level, Cell cell) {
    return level.pickups.at(cell.column, cell.row);
}

Cell nearestCell(const game::Level& level, Cell cell) {
    return {std::clamp(cell.column, 0, level.columns - 1), std::clamp(cell.row, 0, level.rows - 1)};
}

Cell mirrored(const game::Level& level, Cell cell) {
    return {level.columns - 1 - cell.column, cell.row};
}

void paint(game::Level& level, Cell cell, Brush brush) {
    if (brush.kind == Brush::Kind::bricks) {
        put(level, cell, brush.symbol, pickupAt(level, cell));
    } else {
        const char brick = brickAt(level, cell);
        put(level, cell, brick == game::kNoBrick ? Brush{}.symbol : brick, brush.symbol);
    }
}

void erase(game::Level& level, Cell cell) {
    put(level, cell, game::kNoBrick, game::kNoBrick);
}

game::Level shifted(const game::Level& level, Cell step) {
    const auto wrapped = [](int place, int size) { return (place % size + size) % size; };
    game::Level result = level;
    for (const Cell from : allCells(level.columns, level.rows)) {
        const Cell to = from + step;
        put(result, {wrapped(to.column, level.columns), wrapped(to.row, level.rows)}, brickAt(level, from),
            pickupAt(level, from));
    }
    return result;
}

game::Level resized(const game::Level& level, int columns, int rows) {
    game::Level result = cleared(level, columns, rows);
    for (const Cell cell : allCells(std::min(columns, level.columns), std::min(rows, level.rows))) {
        put(result, cell, brickAt(level, cell), pickupAt(level, cell));
    }
    return result;
}

std::vector<Cell> lineBetween(Cell from, Cell to) {
    const int steps = std::max(std::abs(to.column - from.column), std::abs(to.row - from.row));
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto between = [&](int start, int end) {
            return static_cast<int>(
                std::lround(physics::lerp(start, end, static_cast<double>(step) / steps)));
        };
        cells.push_back({between(from.column, to.column), between(from.row, to.row)});
    }
    return cells;
}

std::vector<Cell> rectangleBetween(Cell from, Cell to) {
    std::vector<Cell> cells;
    for (int row = std::min(from.row, to.row); row <= std::max(from.row, to.row); ++row) {
        for (int column = std::min(from.column, to.column); column <= std::max(from.column, to.column);
             ++column) {
            cells.push_back({column, row});
        }
    }
    return cells;
}

} // namespace minipong::editor
