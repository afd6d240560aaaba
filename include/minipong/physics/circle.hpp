#pragma once

#include "minipong/physics/rect.hpp"

namespace minipong::physics {

/// Shapes nearer than this touch, and shapes that overlap by less are apart (pixels). It is far above
/// rounding error on the largest field and far below anything visible.
inline constexpr double kTouchTolerance = 1e-7;

struct Circle {
    Vec2 centre{};
    double radius = 0;

    constexpr Rect bounds() const { return Rect::around(centre, {2 * radius, 2 * radius}); }

    constexpr bool overlaps(const Rect& rect) const {
        const double reach = radius - kTouchTolerance;
        return squaredLength(centre - rect.nearestTo(centre)) < reach * reach;
    }
};

} // namespace minipong::physics
