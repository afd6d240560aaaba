#pragma once

#include "minipong/game/brick_type.hpp"
#include "minipong/game/pickup.hpp"
#include "minipong/game/tick.hpp"
#include "minipong/physics/rect.hpp"

#include <limits>
#include <vector>

namespace minipong::game {

/// One cell of the grid, which may be empty and still hold a pickup for a brick that grows there.
struct Brick {
    char symbol = kNoBrick;
    bool blasted = false;       ///< Due to go, as when it is caught in an explosion.
    std::uint8_t blastedBy = 0; ///< The seat that gets its points then.
    std::optional<Pickup> pickup{};
    int hitsLeft = 0;
    Tick due = kNever;  ///< When it next heals, or goes if blasted.
    bool falls = false; ///< It is due to go because nothing holds it.

    const BrickType& type() const { return brickTypeOf(symbol); }
    bool stands() const { return symbol != kNoBrick; }
    bool mustGo() const { return hitsLeft > 0; }
    bool isHidden() const { return type().kind->isHidden && hitsLeft == type().hits; }
};

/// Where a run of cells stands, row by row: the wall's on the field, and a part's around its pivot.
struct BrickGrid {
    physics::Vec2 origin{};
    physics::Vec2 pitch{};
    physics::Vec2 brickSize{};
    int columns = 0;
    int rows = 0;
    int first = 0; ///< Its first cell.

    int end() const { return first + columns * rows; }
    bool contains(int cell) const { return cell >= first && cell < end(); }
    physics::Rect boundsOf(int cell) const;

    /// The cells that share an edge with `cell`, and with `diagonals` those that share a corner.
    std::vector<int> neighboursOf(int cell, bool diagonals) const;
};

/// All bricks of a level.
struct Bricks {
    BrickGrid wall{};           ///< Those that stand still.
    std::vector<Brick> cells{}; ///< The wall's, then each part's.
    int required = 0;           ///< Bricks that must still go.
    int requiredAtStart = 0;
    Tick nextDue = kNever; ///< No brick is due earlier.

    int size() const { return static_cast<int>(cells.size()); }
};

} // namespace minipong::game
