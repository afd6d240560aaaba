#pragma once

#include <cstdint>

namespace minipong::platform {

/// What keys, controller buttons and the wheel mean outside of play.
enum class Command : std::uint8_t { up, down, left, right, accept, back };

} // namespace minipong::platform
