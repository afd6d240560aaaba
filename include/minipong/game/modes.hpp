#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

namespace minipong::game {

/// A mode is these two functions over the same entities and the same step.
struct ModeRules {
    /// Sets up paddles, bricks and balls.
    void (*start)(World& world);
    /// Runs in each step after paddles and balls have moved.
    void (*update)(World& world, const Input& input, Events& events);
};

ModeRules modeRulesOf(Mode mode);

ModeRules breakoutRules();
ModeRules minipongRules();
ModeRules pongRules();
ModeRules sandboxRules();

/// Removes the balls that fell past the paddle. When the last has gone, that costs a life; returns true then.
bool loseFallenBalls(World& world, Events& events);

void endGame(World& world, Outcome outcome, Events& events);

} // namespace minipong::game
