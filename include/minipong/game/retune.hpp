#pragma once

#include "minipong/game/world.hpp"

namespace minipong::game {

/// Puts other rules in force in mid-game, keeping as much of the game as they allow. The mode, the step
/// rate, and whether Breakout plays levels or a generated wall stay as they are until the next game.
void retune(World& world, Rules rules);

} // namespace minipong::game
