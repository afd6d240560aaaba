#pragma once

#include <cstdint>

namespace minipong::game {

/// A moment or a span of game time, in simulation steps.
using Tick = std::int64_t;

} // namespace minipong::game
