#pragma once

#include <array>

namespace minipong::game {

struct ModeType;

/// Each is defined in its own file in src/game/modes.
extern const ModeType kBreakout, kMiniPong, kPong, kPsychoPong, kSandbox, kGauntlet;

/// The mode in which a level set is played or edited, if nothing else says.
inline constexpr const ModeType& kLevelSetMode = kBreakout;

/// The first is the default, and a new one goes last, since its place is hashed.
inline constexpr std::array kModes{&kBreakout, &kMiniPong, &kPong, &kPsychoPong, &kSandbox, &kGauntlet};

} // namespace minipong::game
