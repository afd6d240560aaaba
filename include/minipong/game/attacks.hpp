#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

namespace minipong::game {

/// A boss's attacks. Each is aimed at where a paddle is, shows where it will land, and hinders a paddle that
/// is still there then.

/// From the announcement to the landing.
inline constexpr double kAttackSeconds = 1.6;

/// Starts, ends and lands them for one step. One that a player could dodge only by giving up a ball ends
/// early.
void updateAttacks(World& world, Events& events);

/// The place in the lane nearest to `position` that no attack hits within `seconds`.
double clearOfAttacks(const World& world, int seat, double position, double seconds);

} // namespace minipong::game
