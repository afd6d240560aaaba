#pragma once

#include "minipong/game/world.hpp"

/// For modes in which a lost ball costs a life.
namespace minipong::game {

/// Removes the balls that have got past a paddle. When only sparks are left, that costs its player a life,
/// and this returns their seat.
std::optional<int> loseFallenBalls(World& world, Events& events);

} // namespace minipong::game
