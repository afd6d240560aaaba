#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"
#include "minipong/settings/sounds.hpp"

namespace minipong::platform {

inline constexpr int kScaleSteps = 12;

/// A sound to start.
struct Cue {
    settings::Sound sound{};
    double pan = 0; ///< From -1, left, to 1.
    int scaleStep = 0;
    double volume = 1;
};

/// Chooses the sounds for what happens. However much that is, each sound starts at most so often, and the
/// bounces of a crowd are played softer.
class CueDirector {
public:
    /// `seconds` is the time since the last call, and `turn` the field's angle on the screen.
    std::vector<Cue> cuesFor(const game::World& world, const game::Events& events, double seconds,
                             double turn);

private:
    EnumArray<settings::Sound, double> restLeft_;
};

} // namespace minipong::platform
