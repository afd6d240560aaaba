#pragma once

#include "minipong/game/world.hpp"

/// For modes in which rivals play for goals.
namespace minipong::game {

void setMatchDefaults(Rules& rules);
void startMatch(World& world);
/// A ball that gets past a paddle is a goal for whoever hit it last. An own goal goes to the next seat.
void updateMatch(World& world, const Input& input, Events& events);

} // namespace minipong::game
