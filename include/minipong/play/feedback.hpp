#pragma once

#include "minipong/app/context.hpp"

namespace minipong::play {

/// Lets the player hear what happens, and with `rumble` feel it. `seconds` have passed since the last call.
void giveFeedback(app::Context& context, const game::World& world, const game::Events& events, double seconds,
                  bool rumble);

} // namespace minipong::play
