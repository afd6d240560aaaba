#pragma once

#include <cstdint>
#include <limits>

namespace minipong::game {

/// A moment or a span of game time, in simulation steps.
using Tick = std::int64_t;

inline constexpr Tick kNever = std::numeric_limits<Tick>::max();

} // namespace minipong::game
