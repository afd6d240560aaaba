#pragma once

#include <cmath>

namespace minipong::physics {

/// A point or a direction in pixels, y down.
struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 v) {
    return {-v.x, -v.y};
}
constexpr Vec2 operator*(Vec2 v, double factor) {
    return {v.x * factor, v.y * factor};
}
constexpr Vec2 operator/(Vec2 v, double divisor) {
    return {v.x / divisor, v.y / divisor};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}

/// Axis by axis.
constexpr Vec2 scaled(Vec2 v, Vec2 factors) {
    return {v.x * factors.x, v.y * factors.y};
}

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr double squaredLength(Vec2 v) {
    return dot(v, v);
}
inline double length(Vec2 v) {
    return std::sqrt(squaredLength(v));
}

/// A quarter turn clockwise on the screen.
constexpr Vec2 perpendicular(Vec2 v) {
    return {-v.y, v.x};
}

/// The zero vector stays zero.
inline Vec2 withLength(Vec2 v, double wanted) {
    const double actual = length(v);
    return actual > 0 ? v * (wanted / actual) : v;
}

constexpr Vec2 reflect(Vec2 v, Vec2 unitNormal) {
    return v - unitNormal * (2 * dot(v, unitNormal));
}

constexpr double lerp(double from, double to, double fraction) {
    return from + (to - from) * fraction;
}
constexpr Vec2 lerp(Vec2 from, Vec2 to, double fraction) {
    return from + (to - from) * fraction;
}

/// -1 or 1; zero counts as positive, so that the result always gives a direction.
constexpr double signOf(double value) {
    return value < 0 ? -1 : 1;
}

/// Goes towards `target` by at most `maxChange`.
constexpr double approach(double value, double target, double maxChange) {
    if (target > value + maxChange) {
        return value + maxChange;
    }
    return target < value - maxChange ? value - maxChange : target;
}

} // namespace minipong::physics
