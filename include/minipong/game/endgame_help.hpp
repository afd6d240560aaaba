#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

/// Keeps a level from dragging: at its very end, and when nothing has fallen for a long time.
namespace minipong::game {

inline constexpr int kFinaleBricks = 3;

/// Call when a level starts, and whenever a brick that had to go has gone.
void noteProgress(World& world);

/// Steers balls to the last bricks, sends the lightning when it is due, and brings lost wanderers home.
void giveHelp(World& world, Events& events);

} // namespace minipong::game
