#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

namespace minipong::game {

/// Whether a switch stands anywhere in the level.
bool anySwitchStands(const World& world);

/// Opens the gates whose switches have all gone: those of their own part, or if that had none, of the level.
void openGates(World& world, int seat, Events& events);

} // namespace minipong::game
