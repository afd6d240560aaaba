#pragma once

#include "minipong/game/brick.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace minipong::game {

/// A symbol for each cell of a level. The empty ends of rows take no memory, since a file may leave them out.
class SymbolGrid {
public:
    SymbolGrid() = default;
    /// Row by row.
    SymbolGrid(std::string_view cells, int columns);

    /// kNoBrick for an empty cell, and beyond the grid.
    char at(int column, int row) const;
    void set(int column, int row, char symbol);

    /// Up to its last symbol.
    std::string_view row(int index) const;
    void setRow(int index, std::string_view symbols);

    /// Down to the last one that has a symbol.
    const std::vector<std::string>& rows() const { return rows_; }

    bool operator==(const SymbolGrid&) const = default;

private:
    std::vector<std::string> rows_;
};

} // namespace minipong::game
