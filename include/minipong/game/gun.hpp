#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

namespace minipong::game {

/// Of one that flies up or down.
inline constexpr Vec2 kShotSize{4, 14};

/// Fires each gun whose trigger is held, and flies the shots.
void updateGuns(World& world, const Input& input, Events& events);

} // namespace minipong::game
