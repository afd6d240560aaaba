#pragma once

#include "minipong/game/world.hpp"

namespace minipong::game {

/// As much of `wanted` as a game under `present` can take on. The mode, the step rate, and whether it
/// plays levels or generated bricks stay as they are until the next game.
Rules inMidGame(Rules wanted, const Rules& present);

/// Puts that in force, keeping as much of the game as it allows.
void retune(World& world, Rules rules);

} // namespace minipong::game
