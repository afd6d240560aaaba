#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

namespace minipong::game {

/// Parts that hang and grow.

/// Lets all fall that was held through a brick that has just gone. That seat gets the points. If the brick
/// itself `fell`, its own part has been seen to.
void dropWhatHungOn(World& world, int cell, int seat, bool fell);

/// Brings back one brick of each growing part whose time has come.
void regrowParts(World& world, Events& events);

} // namespace minipong::game
