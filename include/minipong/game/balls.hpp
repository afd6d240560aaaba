#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

namespace minipong::game {

/// Flies every ball through one step, with all that its contacts bring about.
void moveBalls(World& world, Events& events);

/// Raises the pace with time, and eases the balls towards it.
void keepPace(World& world);

/// For what one of the world's balls does just now.
Cause causeOf(const World& world, const Ball& ball);

} // namespace minipong::game
