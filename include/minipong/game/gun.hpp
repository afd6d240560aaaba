#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

namespace minipong::game {

inline constexpr Vec2 kShotSize{4, 14};

/// Fires while the gun is there and `trigger` is held, and flies the shots.
void updateGun(World& world, bool trigger, Events& events);

} // namespace minipong::game
