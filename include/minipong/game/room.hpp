#pragma once

#include "minipong/game/world.hpp"

/// Where a ball can be put.
namespace minipong::game {

/// True if the circle is within the walls and overlaps no obstacle or brick.
bool isFree(const World& world, const physics::Circle& circle);

/// A free place for the circle, as near as can be found; nothing if the field has no room for it.
std::optional<Vec2> freePlaceFor(const World& world, physics::Circle circle);

} // namespace minipong::game
