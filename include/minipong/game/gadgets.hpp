#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

namespace minipong::game {

/// Currents, wells and portals.

/// What the currents and wells at a place do to a ball, in pixels a second squared.
Vec2 forceAt(const World& world, Vec2 place);

/// Bends the balls for one step, at their own speed, and takes them through the portals that they have met.
void runGadgets(World& world, Events& events);

} // namespace minipong::game
