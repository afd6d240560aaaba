#pragma once

#include "minipong/game/world.hpp"

/// How pickups fall, are caught and run out.
namespace minipong::game {

/// False for one that the difficulty rules out.
bool mayDrop(const World& world, Pickup pickup);

/// Lets a pickup fall towards that seat, if it may drop.
void dropPickup(World& world, Pickup pickup, Vec2 position, int seat);

/// Moves the falling pickups, applies those that are caught, and runs the effects down.
void updatePickups(World& world, Events& events);

void applyPickup(World& world, Pickup pickup, int seat, Events& events);

/// Up to three beyond those that a game starts with.
void addLife(World& world, int seat);

/// Takes back all that pickups gave or could give, but for points and lives.
void clearPickups(World& world);

/// The sizes and speeds of pickups are given for one size of field. This scales them to the real one.
Vec2 scaledToField(const World& world, Vec2 size);

Vec2 pickupSize(const World& world);

/// Pixels a second.
double fallingSpeed(const World& world);

} // namespace minipong::game
