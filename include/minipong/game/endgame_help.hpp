#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

/// Keeps a level from dragging: at its very end, and when nothing has fallen for a long time.
namespace minipong::game {

inline constexpr int kFinaleBricks = 3;

/// Call when a level starts, and whenever it has come nearer to its end.
void noteProgress(World& world);

/// The same for a brick that had to go.
void noteFallenBrick(World& world);

/// Steers balls to the last bricks, sends the lightning when it is due, drops a pickup in a lull, and
/// brings lost wanderers home.
void giveHelp(World& world, Events& events);

} // namespace minipong::game
