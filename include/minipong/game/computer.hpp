#pragma once

#include "minipong/game/world.hpp"

/// The computer player. It has no memory and no powers: it looks at the world and presses keys. Its choices
/// come from the seed and the rally, so a copy of the world is played on in the same way.
namespace minipong::game {

/// Input for every paddle that a person would steer.
Input autoplayInput(const World& world);

/// Defends any side against rivals.
PlayerInput rivalInput(const World& world, int seat, Opponent skill);

/// Keeps the ball up from the bottom side, and goes for bricks and pickups. It has only one skill.
PlayerInput soloInput(const World& world, int seat, Opponent skill);

/// Steers to `position` in the lane with at most `effort` (0 to 1) of a full throw.
PlayerInput steerTowards(const World& world, const Paddle& paddle, double position, double effort,
                         bool mayHurry);

/// Random numbers that stay the same until the next return or point.
Random randomForRally(const World& world, int seat);

} // namespace minipong::game
