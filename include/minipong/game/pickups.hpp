#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

/// What pickups do.
namespace minipong::game {

/// Lets a pickup fall, unless the difficulty rules it out.
void dropPickup(World& world, Pickup pickup, Vec2 position);

/// Moves the falling pickups, applies those that are caught, and runs the effects down.
void updatePickups(World& world, Events& events);

void applyPickup(World& world, Pickup pickup, Events& events);

/// Takes back all that pickups gave or could give, but for points and lives.
void clearPickups(World& world);

Vec2 pickupSize(const World& world);

/// Pixels a second.
double fallingSpeed(const World& world);

} // namespace minipong::game
