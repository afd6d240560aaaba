#pragma once

#include "minipong/game/world.hpp"

/// The turning field. It changes only what the player sees: balls and paddles know nothing of it.
namespace minipong::game {

/// Degrees a second, clockwise.
double turnRateOf(const World& world);

/// The field's angle in degrees, `secondsAgo` before the world's present.
double rotationOf(const World& world, double secondsAgo = 0);

/// Turns the field for one step.
void turnField(World& world);

} // namespace minipong::game
