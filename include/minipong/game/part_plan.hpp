#pragma once

#include "minipong/game/motion.hpp"
#include "minipong/game/symbol_grid.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace minipong::game {

/// Parts are planned for a field of this size, and stretched to the real one.
inline constexpr physics::Vec2 kPlannedField{800, 600};

/// In one level, with all copies.
inline constexpr int kMaxParts = 400;
inline constexpr int kMaxPartCells = 5000;

inline constexpr int kNoPart = -1;

/// How each copy of a part differs from the one before.
struct Copies {
    int count = 1;
    physics::Vec2 shift{};
    double turn = 0; ///< Degrees around what it is on.
    double lead = 0; ///< The share of its periods that it is ahead by.
    double scale = 1;
    int colour = 0;     ///< Places in the palette.
    bool chain = false; ///< Each is on the one before.

    bool operator==(const Copies&) const = default;
};

/// A part as a level describes it: bricks or a gadget that move as one. docs/parts.md explains each member.
struct PartPlan {
    std::string name{};
    int parent = kNoPart; ///< An earlier part, which carries it.
    physics::Vec2 at{};
    double angle = 0;
    Phases phases{};

    int columns = 0;
    int rows = 0;
    SymbolGrid bricks{};
    SymbolGrid pickups{};
    physics::Vec2 cell{32, 24};
    std::optional<physics::Vec2> pivot{}; ///< In cells; otherwise the middle.
    bool round = false;

    std::vector<Motion> motion{};
    bool upright = false;
    bool steers = false;
    double shy = 0; ///< It flees from a ball within so many pixels.

    Copies copies{};
    bool mirror = false;

    bool hangs = false;
    double grows = 0; ///< Seconds for each brick that comes back.
    bool rope = false;

    double eye = 0;               ///< Its radius.
    double mouth = 0;             ///< Its width.
    int portal = 0;               ///< Its channel, from 1.
    int exit = 0;                 ///< Likewise, for one that takes no ball in.
    double radius = 24;           ///< Of either.
    physics::Vec2 current{};      ///< Pixels a second squared.
    double well = 0;              ///< Likewise.
    physics::Vec2 size{200, 200}; ///< Of a current or a well.

    int channel() const { return portal != 0 ? portal : exit; }

    bool operator==(const PartPlan&) const = default;
};

/// How often each plan stands in its level, or more than kMaxParts.
std::vector<int> countCopies(const std::vector<PartPlan>& plans);

} // namespace minipong::game
