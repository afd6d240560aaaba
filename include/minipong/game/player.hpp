#pragma once

#include "minipong/game/active_effects.hpp"
#include "minipong/game/paddle.hpp"

namespace minipong::game {

/// What belongs to one seat, whether a person has it or the computer.
struct Player {
    Paddle paddle{};
    std::int64_t score = 0; ///< Between rivals, goals.
    int lives = 0;          ///< Stays 0 when they are endless.
    int livesOwed = 0;      ///< What a change of rules could not take from `lives`. The next one settles it.
    int streak = 0;         ///< Bricks broken since the last paddle hit.
    Tick nextShot = 0;
    ActiveEffects effects{};
    Tick buttonHeldFor = 0;
    Tick smashUntil = 0;        ///< A ball that lands before this tick is smashed.
    Tick smashBlockedUntil = 0; ///< A press before this tick comes too soon after the last.
    double pullSpent = 0;       ///< The share of the meter.

    const Modifiers& modifiers() const { return effects.modifiers(); }
};

} // namespace minipong::game
