#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/input.hpp"
#include "minipong/game/world.hpp"

namespace minipong::game {

/// The two moves on a player's button: a press smashes, and holding pulls.

/// A press smashes a ball that lands within so many seconds.
inline constexpr double kSmashSeconds = 0.12;

/// A smashed ball's speed, as a multiple of its pace.
inline constexpr double kSmashSpeed = 4.0 / 3;

/// Follows each player's button for one step. Call before the balls are served.
void followButtons(World& world, const Input& input);

/// Smashes a ball that has just been returned, if the press was in time. The caller speeds it up.
bool trySmash(World& world, Ball& ball, const Cause& cause, Events& events);

/// The same with no press.
void smash(World& world, Ball& ball, const Cause& cause, Events& events);

bool isPulling(const World& world, const Player& player);

/// Bends the balls and draws the pickups of each player who pulls, for one step.
void pull(World& world, Events& events);

/// For a brick that the player has broken.
void chargePull(Player& player);

bool hasPull(const Rules& rules);

} // namespace minipong::game
