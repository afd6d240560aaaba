#pragma once

#include "minipong/game/world.hpp"

/// For modes that play levels of bricks, one after the other.
namespace minipong::game {

void startLevel(World& world);

/// Goes on from a level that has been cleared.
void startNextLevel(World& world, Events& events);

/// One step of a level that has not been cleared yet.
void playLevel(World& world, const Input& input, Events& events);

} // namespace minipong::game
