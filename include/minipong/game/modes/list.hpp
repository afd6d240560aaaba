#pragma once

#include <array>

namespace minipong::game {

struct ModeType;

/// Each is defined in its own file in src/game/modes.
extern const ModeType kBreakout, kMiniPong, kPong, kPsychoPong, kSandbox;

/// In the order of the menus. The first is the default, and a new one goes last, since its place is hashed.
inline constexpr std::array kModes{&kBreakout, &kMiniPong, &kPong, &kPsychoPong, &kSandbox};

} // namespace minipong::game
