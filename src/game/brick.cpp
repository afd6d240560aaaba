#include "minipong/game/brick.hpp"

#include <algorithm>
#include <cstdlib>

namespace minipong::game {

physics::Rect BrickGrid::boundsOf(int cell) const {
    const int row = (cell - first) / columns;
    const int column = (cell - first) % columns;
    return {origin.x + column * pitch.x, origin.y + row * pitch.y, brickSize.x, brickSize.y};
}

std::vector<int> BrickGrid::neighboursOf(int cell, bool diagonals) const {
    const int ownRow = (cell - first) / columns;
    const int ownColumn = (cell - first) % columns;
    std::vector<int> neighbours;
    for (int row = std::max(0, ownRow - 1); row <= std::min(rows - 1, ownRow + 1); ++row) {
        for (int column = std::max(0, ownColumn - 1); column <= std::min(columns - 1, ownColumn + 1);
             ++column) {
            const int steps = std::abs(row - ownRow) + std::abs(column - ownColumn);
            if (steps == 1 || (steps == 2 && diagonals)) {
                neighbours.push_back(first + row * columns + column);
            }
        }
    }
    return neighbours;
}

} // namespace minipong::game
