#pragma once

namespace minipong::platform {

/// What keys, controller buttons and the wheel mean outside of play.
enum class Command { up, down, left, right, accept, back };

} // namespace minipong::platform
