#pragma once

#include "minipong/game/rules.hpp"

#include <array>

namespace minipong::game {

/// Difficulty scales what the settings say; it replaces nothing.
struct DifficultyScale {
    double ballSpeed;
    double paddleWidth;
    double points;
    int extraLives;
    bool dropsBadPickups;
};

constexpr DifficultyScale scaleOf(Difficulty difficulty) {
    constexpr std::array<DifficultyScale, 3> kScales{{
        {0.8, 1.3, 0.5, 2, false},
        {1, 1, 1, 0, true},
        {1.25, 0.75, 1.5, 0, true},
    }};
    return kScales[static_cast<std::size_t>(difficulty)];
}

} // namespace minipong::game
