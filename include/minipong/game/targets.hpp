#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

namespace minipong::game {

/// Scores the targets that a ball has flown through, and keeps as many standing as the rules ask for.
void updateTargets(World& world, Events& events);

} // namespace minipong::game
