#pragma once

#include "minipong/game/world.hpp"
#include "minipong/physics/sweep.hpp"

namespace minipong::game {

/// Where circles meet the bricks of parts, which slide and turn evenly during a step. Times are counted from
/// the step's start.

struct PartImpact {
    physics::Impact impact; ///< Its time is counted from when the circle sets out.
    int cell;
    Vec2 surfaceVelocity;
};

/// The first brick on the path of a circle that sets out at `start`.
std::optional<PartImpact> firstPartImpact(const World& world, const physics::Circle& circle, Vec2 velocity,
                                          double start, double maxSeconds);

/// The first brick that overlaps the circle at that time.
std::optional<int> partBrickAt(const World& world, const physics::Circle& circle, double seconds);

/// False if the circle cannot touch any brick at any time of the step.
bool isNearPartBrick(const World& world, const physics::Circle& circle);

} // namespace minipong::game
