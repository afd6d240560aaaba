#pragma once

#include "minipong/base/text.hpp"
#include "minipong/game/events.hpp"

#include <cstdint>
#include <span>
#include <string_view>

namespace minipong::game {

struct World;

inline constexpr int kBrickColours = 8;
inline constexpr int kFullyHealed = 3;
inline constexpr char kNoBrick = '.';

/// How a kind of brick is painted.
struct BrickLook {
    /// Colours of the theme. `palette` is the brick's own place in the level's palette.
    enum class Colour : std::uint8_t { palette, good, bad, obstacle, gold };
    /// What tells the kind without its colour.
    enum class Pattern : std::uint8_t { none, pips, rivets, hatching, plate, bars, rings };

    Colour colour = Colour::palette;
    std::uint32_t tint = 0; ///< 0xRRGGBB, which is mixed in by this share:
    double tintShare = 0;
    double light = 0; ///< Then towards white, or below zero towards black.
    Pattern pattern = Pattern::none;
    std::string_view icon{}; ///< In assets/icons.
};

/// What a kind of brick means to the level around it.
enum class BrickRole : std::uint8_t {
    none,
    stalk,    ///< Levels hang things on it.
    switcher, ///< Gates and cores stay shut while one stands.
    gate,
    core, ///< A boss's weak point.
};

/// What bricks of one kind have in common.
struct BrickKind {
    Phrase name;
    Phrase description;
    BrickLook look{};

    bool isHidden = false; ///< Until its first hit.
    bool heals = false;
    bool scatters = false;       ///< It sends the ball off at random.
    bool isBedrock = false;      ///< No ball breaks it.
    bool hasFixedPoints = false; ///< Whatever the difficulty.
    bool kicks = false;          ///< It speeds the ball up for a moment.
    bool wearsShells = false;    ///< In a run, it may take more hits.
    BrickRole role = BrickRole::none;
    void (*onBreak)(World& world, int cell, int seat, Events& events) = nullptr;
};

/// What a symbol in a level file stands for.
struct BrickType {
    char symbol;
    const BrickKind* kind;
    int hits; ///< With none, it need not go, and only an energy ball breaks it.
    int points;
    int colour = 0; ///< A place in the palette.

    constexpr bool mustGo() const { return hits > 0; }
};

/// Those of one kind stand together. The empty cell is not among them.
std::span<const BrickType> brickTypes();

/// The empty cell's type for a symbol that names no brick.
const BrickType& brickTypeOf(char symbol);

/// The same brick, so many places further on in the palette. Only plain bricks and armour change.
char recoloured(char symbol, int places);

} // namespace minipong::game
