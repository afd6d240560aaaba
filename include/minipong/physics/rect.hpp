#pragma once

#include "minipong/physics/vec2.hpp"

#include <algorithm>

namespace minipong::physics {

/// An upright rectangle, from its top left corner.
struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static constexpr Rect around(Vec2 centre, Vec2 size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }

    static constexpr Rect between(Vec2 a, Vec2 b) {
        const Vec2 low{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {low.x, low.y, std::max(a.x, b.x) - low.x, std::max(a.y, b.y) - low.y};
    }

    constexpr double right() const { return x + width; }
    constexpr double bottom() const { return y + height; }
    constexpr Vec2 topLeft() const { return {x, y}; }
    constexpr Vec2 size() const { return {width, height}; }
    constexpr Vec2 centre() const { return {x + width / 2, y + height / 2}; }

    /// The right and bottom edges belong to the neighbour, so a point is in one tile of a tiling.
    constexpr bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    constexpr bool contains(const Rect& other) const {
        return std::min(std::min(other.x - x, right() - other.right()),
                        std::min(other.y - y, bottom() - other.bottom())) >= 0;
    }

    /// Rectangles that only share an edge do not intersect.
    constexpr bool intersects(const Rect& other) const {
        // One comparison in place of four, whose outcomes a processor could not predict.
        return std::min(std::min(right() - other.x, other.right() - x),
                        std::min(bottom() - other.y, other.bottom() - y)) > 0;
    }

    constexpr Rect grown(double margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }

    constexpr Rect moved(Vec2 offset) const { return {x + offset.x, y + offset.y, width, height}; }

    constexpr Rect united(const Rect& other) const {
        return between({std::min(x, other.x), std::min(y, other.y)},
                       {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
    }

    constexpr Vec2 nearestTo(Vec2 point) const {
        return {std::max(x, std::min(point.x, right())), std::max(y, std::min(point.y, bottom()))};
    }

    constexpr bool operator==(const Rect&) const = default;
};

} // namespace minipong::physics
