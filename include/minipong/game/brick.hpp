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
    bool blasted = false;       ///< Caught in an explosion, and due to go.
    std::uint8_t blastedBy = 0; ///< The seat that gets its points then.
    std::optional<Pickup> pickup{};
    int hitsLeft = 0;
    Tick due = kNever; ///< When it next heals, or goes if blasted.

    const BrickType& type() const { return brickTypeOf(symbol); }
    bool stands() const { return symbol != kNoBrick; }
    bool mustGo() const { return hitsLeft > 0; }
    bool isHidden() const { return type().kind->isHidden && hitsLeft == type().hits; }
};

struct BrickGrid {
    physics::Vec2 origin{};
    physics::Vec2 pitch{};
    physics::Vec2 brickSize{};
    int columns = 0;
    std::vector<Brick> cells{}; ///< Row by row.
    int required = 0;           ///< Bricks that must still go.
    int requiredAtStart = 0;
    Tick nextDue = kNever; ///< No brick is due earlier.

    int size() const { return static_cast<int>(cells.size()); }
    int rows() const { return columns == 0 ? 0 : size() / columns; }
    physics::Rect boundsOf(int cell) const;

    /// The cells that share an edge with `cell`, and with `diagonals` those that share a corner.
    std::vector<int> neighboursOf(int cell, bool diagonals) const;
};

} // namespace minipong::game
