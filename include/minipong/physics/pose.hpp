#pragma once

#include "minipong/physics/trig.hpp"

namespace minipong::physics {

/// Where something stands, and how it is turned.
struct Pose {
    Vec2 position{};
    double degrees = 0;
    Vec2 turn{1, 0}; ///< The direction of `degrees`.

    static Pose at(Vec2 position, double degrees) { return {position, degrees, quickDirection(degrees)}; }

    Vec2 toOuter(Vec2 point) const { return position + rotated(point, turn); }
    Vec2 toInner(Vec2 point) const { return unrotated(point - position, turn); }

    bool operator==(const Pose&) const = default;
};

/// Turns the shorter way round.
inline Pose lerp(const Pose& from, const Pose& to, double fraction) {
    return Pose::at(lerp(from.position, to.position, fraction),
                    from.degrees + wrapped(to.degrees - from.degrees) * fraction);
}

} // namespace minipong::physics
