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

    const Modifiers& modifiers() const { return effects.modifiers(); }
};

} // namespace minipong::game
