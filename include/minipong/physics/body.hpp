#pragma once

#include "minipong/physics/rect.hpp"

#include <array>

namespace minipong::physics {

/// A convex outline around the origin, corners clockwise on the screen.
using Quad = std::array<Vec2, 4>;

/// Where a point lies against an outline.
struct Gap {
    double distance = 0; ///< Negative inside.
    Vec2 normal{};       ///< Unit, outwards.
    Vec2 nearest{};      ///< On the outline.
};

Gap gapBetween(const Quad& outline, Vec2 point);

/// A convex shape that slides and turns at a constant rate, and that nothing pushes back.
struct Body {
    Quad outline{};
    Vec2 centre{};
    double degrees = 0;
    Vec2 velocity{};
    double spin = 0; ///< Degrees a second, clockwise.

    Body after(double seconds) const;
    Quad corners() const;
    Gap gapTo(Vec2 point) const;

    /// The part of a surface point's velocity that comes from turning.
    Vec2 swingAt(Vec2 point) const;
    Vec2 velocityAt(Vec2 point) const { return velocity + swingAt(point); }

    /// From the centre to the farthest corner.
    double reach() const;

    /// Holds the body at every moment of the next `seconds`.
    Rect sweptBounds(double seconds) const;
};

} // namespace minipong::physics
