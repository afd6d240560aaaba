#pragma once

#include "minipong/app/context.hpp"

namespace minipong::app {

/// Lets the player hear what happens, and with `rumble` feel it. `seconds` have passed since the last call.
void giveFeedback(Context& context, const game::World& world, const game::Events& events, double seconds,
                  bool rumble);

} // namespace minipong::app
