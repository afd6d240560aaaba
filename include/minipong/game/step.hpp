#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

namespace minipong::game {

/// Advances the world by one tick, and appends what happened to `events`. A finished game stays as it is.
void step(World& world, Input input, Events& events);

} // namespace minipong::game
