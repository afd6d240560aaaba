#pragma once

#include "minipong/game/side.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace minipong::game {

inline constexpr int kFullThrow = 127;

/// What one player asks for during one step. People and the computer both speak through this alone.
struct PlayerInput {
    std::int8_t move = 0;                  ///< Up to ±kFullThrow; positive is right or down.
    std::int8_t tilt = 0;                  ///< -1, 0 or 1; positive is clockwise.
    std::optional<std::int16_t> pointer{}; ///< Where along its lane the paddle should go, in place of move.
    bool fast = false;
    bool serve = false; ///< Pressed since the last step.
    bool fire = false;  ///< Held.

    bool operator==(const PlayerInput&) const = default;
};

/// Between the levels of a run. Of two ways on, the first is the plain one.
enum class Choice : std::uint8_t { none, first, second, third, skip, reroll };

struct Input {
    std::array<PlayerInput, kMaxPlayers> players{};
    std::int8_t ballChange = 0; ///< Sandbox: presses of "more balls" less those of "fewer".
    bool autoplay = false;      ///< The computer gives the players' input. A recording of that is tiny.
    Choice choice = Choice::none;

    /// Whether anyone does.
    bool serves() const { return std::ranges::any_of(players, &PlayerInput::serve); }

    bool operator==(const Input&) const = default;
};

} // namespace minipong::game
