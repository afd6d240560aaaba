#pragma once

#include "minipong/game/level.hpp"

namespace minipong::test {

inline game::Level levelOf(const std::vector<std::string>& bricks,
                           const std::vector<std::string>& pickups = {}) {
    game::Level level{.columns = static_cast<int>(bricks.front().size()),
                      .rows = static_cast<int>(bricks.size())};
    for (int row = 0; row < level.rows; ++row) {
        level.bricks.setRow(row, bricks[row]);
        level.pickups.setRow(row, row < std::ssize(pickups) ? pickups[row] : "");
    }
    return level;
}

/// Every cell of one of the grids of a level or a part, row by row.
template <typename Plan>
std::string cellsOf(const Plan& plan, game::SymbolGrid Plan::* grid = &Plan::bricks) {
    std::string cells;
    for (int cell = 0; cell < plan.columns * plan.rows; ++cell) {
        cells += (plan.*grid).at(cell % plan.columns, cell / plan.columns);
    }
    return cells;
}

inline game::PartPlan planOf(game::Vec2 at, const std::vector<std::string>& bricks = {}) {
    game::PartPlan part{.at = at, .rows = static_cast<int>(bricks.size())};
    for (int row = 0; row < part.rows; ++row) {
        part.columns = std::max(part.columns, static_cast<int>(bricks[row].size()));
        part.bricks.setRow(row, bricks[row]);
    }
    return part;
}

/// With one brick in a corner of its wall, so that it does not end.
inline game::Level levelWith(std::vector<game::PartPlan> parts) {
    game::Level level = levelOf({"c" + std::string(39, '.')});
    level.parts = std::move(parts);
    return level;
}

} // namespace minipong::test
