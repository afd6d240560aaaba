#pragma once

#include "minipong/base/text.hpp"
#include "minipong/game/events.hpp"
#include "minipong/game/input.hpp"
#include "minipong/game/modes/list.hpp"
#include "minipong/game/side.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace minipong::game {

struct Rules;
struct World;

enum class Opponent : std::uint8_t { snail, moth, fox, owl, mantis, human };

/// Where balls enter play, unless the rules give them a place.
enum class Serve : std::uint8_t {
    fromPaddle,
    fromMiddle,
    anywhere, ///< And at once.
};

/// What the records keep of a game.
enum class Best : std::uint8_t { nothing, score, rally };

/// Something that a panel beside the field shows.
enum class Readout : std::uint8_t {
    none,
    score,
    combo,
    pull,
    lives,
    level,
    perks,
    players,
    pointsToWin,
    rally,
    speed,
    turning,
    balls
};
using Panel = std::array<Readout, 4>;

/// All that makes a mode. Other code asks what a mode has, and never which one it is.
struct ModeType {
    std::string_view id; ///< In files and on the command line.
    Phrase name;
    Phrase blurb;
    std::span<const Phrase> instructions;
    bool isClassic = false; ///< The title lists it under Classics.

    std::span<const Side> seats{}; ///< The side that each player guards.
    Serve serve = Serve::fromPaddle;
    bool hasBricks = false; ///< With levels and pickups, which are laid out for a paddle at the bottom.
    bool hasLives = false;  ///< With a difficulty and points.
    bool hasRivals = false; ///< Players score goals against each other.
    bool hasTargets = false;
    bool isRun = false; ///< Its seed draws the levels, perks are chosen between them, and there is no rewind.
    bool addsBalls = false; ///< At the press of a key.
    bool canBeWon = true;
    Best best = Best::nothing;
    std::array<Panel, 2> panels{}; ///< Left and right of the field, or above and below it.
    std::string_view place{};      ///< The name of its backdrop, where no level gives one.

    /// Changes what differs from the defaults in Rules.
    void (*setDefaults)(Rules& rules) = nullptr;
    /// Sets up bricks and balls. The players are there.
    void (*start)(World& world) = nullptr;
    /// Runs in each step, after paddles and balls have moved.
    void (*update)(World& world, const Input& input, Events& events) = nullptr;
    /// How the computer plays a seat.
    PlayerInput (*computer)(const World& world, int seat, Opponent skill) = nullptr;

    /// A mode is known by its address, so there is only ever one.
    struct Unique {
        constexpr Unique() = default;
        Unique(const Unique&) = delete;
    } unique{};

    bool hasPlayers() const { return !seats.empty(); }
};

/// One of kModes, as a value.
class Mode {
public:
    constexpr Mode() = default;
    constexpr Mode(const ModeType& type) : index_(std::ranges::find(kModes, &type) - kModes.begin()) {}

    const ModeType* operator->() const { return kModes[index_]; }
    std::size_t index() const { return index_; }

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the generated comparison with 0 for a pointer.
    auto operator<=>(const Mode&) const = default;

private:
    std::size_t index_ = 0;
};

/// In the order of the menus.
std::vector<Mode> allModes();

/// One value for each mode.
template <typename Value>
struct PerMode {
    std::array<Value, kModes.size()> values{};

    Value& operator[](Mode mode) { return values[mode.index()]; }
    const Value& operator[](Mode mode) const { return values[mode.index()]; }
};

} // namespace minipong::game
