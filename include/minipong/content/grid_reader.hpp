#pragma once

#include "minipong/base/json.hpp"
#include "minipong/game/symbol_grid.hpp"

namespace minipong::content {

/// The rows of a level's wall or of a part.
struct Grids {
    int columns = 0;
    int rows = 0;
    game::SymbolGrid bricks{};
    game::SymbolGrid pickups{};
};

/// Reads the members "bricks" and "pickups". Throws FileError with a message that starts with `where`, or
/// BadValue.
Grids readGrids(const Json& owner, const Text& where);

} // namespace minipong::content
