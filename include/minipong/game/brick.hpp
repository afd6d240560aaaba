#pragma once

#include "minipong/game/pickup.hpp"

#include <limits>
#include <vector>

namespace minipong::game {

enum class BrickKind : std::uint8_t {
    none,
    plain,
    grown, ///< Plain, but worth the same at every difficulty.
    strong,
    invisible, ///< Until its first hit.
    healing,
    explosive,
    growing,
    wall,      ///< Only an energy ball breaks it.
    chaosWall, ///< A wall that sends the ball off at random.
    bedrock,   ///< No ball breaks it.
};

inline constexpr int kBrickColours = 8;
inline constexpr int kFullyHealed = 3;

struct BrickType {
    char symbol; ///< In level files.
    BrickKind kind;
    int hits;
    int points;
    int colour = 0; ///< Plain bricks: an index into the palette.

    constexpr bool mustGo() const { return hits > 0; }
};

inline constexpr auto kBrickTypes = std::to_array<BrickType>({
    {'.', BrickKind::none, 0, 0},        {'d', BrickKind::plain, 1, 100, 0},
    {'e', BrickKind::plain, 1, 100, 1},  {'f', BrickKind::plain, 1, 100, 2},
    {'g', BrickKind::plain, 1, 100, 3},  {'h', BrickKind::plain, 1, 100, 4},
    {'i', BrickKind::plain, 1, 100, 5},  {'j', BrickKind::plain, 1, 100, 6},
    {'k', BrickKind::plain, 1, 100, 7},  {'F', BrickKind::grown, 1, 100, 2},
    {'G', BrickKind::grown, 1, 100, 3},  {'H', BrickKind::grown, 1, 100, 4},
    {'I', BrickKind::grown, 1, 100, 5},  {'J', BrickKind::grown, 1, 100, 6},
    {'K', BrickKind::grown, 1, 100, 7},  {'a', BrickKind::strong, 1, 100},
    {'b', BrickKind::strong, 2, 200},    {'c', BrickKind::strong, 3, 300},
    {'v', BrickKind::invisible, 4, 400}, {'x', BrickKind::healing, 1, 200},
    {'y', BrickKind::healing, 2, 400},   {'z', BrickKind::healing, 3, 600},
    {'*', BrickKind::explosive, 1, 200}, {'!', BrickKind::growing, 1, 200},
    {'#', BrickKind::wall, 0, 1000},     {'@', BrickKind::chaosWall, 0, 1000},
    {'E', BrickKind::bedrock, 0, 0},
});

inline constexpr char kNoBrick = '.';
inline constexpr Tick kNever = std::numeric_limits<Tick>::max();

/// The empty type for a symbol that names no brick.
const BrickType& brickTypeOf(char symbol);

/// One cell of the wall, which may be empty and still hold a pickup for a brick that grows there.
struct Brick {
    char symbol = kNoBrick;
    bool blasted = false; ///< Caught in an explosion, and due to go.
    std::optional<Pickup> pickup{};
    int hitsLeft = 0;
    Tick due = kNever; ///< When it next heals, or goes if blasted.

    const BrickType& type() const { return brickTypeOf(symbol); }
    bool stands() const { return symbol != kNoBrick; }
    bool mustGo() const { return hitsLeft > 0; }
    bool isHidden() const { return type().kind == BrickKind::invisible && hitsLeft == type().hits; }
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
