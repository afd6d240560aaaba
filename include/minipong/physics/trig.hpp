#pragma once

#include "minipong/physics/vec2.hpp"

#include <numbers>

namespace minipong::physics {

inline constexpr double kRadiansPerDegree = std::numbers::pi / 180;

/// The unit vector at an angle: 0° is right, 90° is down. It gives the same bits on every machine,
/// which std::sin and std::cos do not, and is exact at quarter turns.
Vec2 direction(double degrees);

/// The same to nine places, in a third of the time. Recorded games depend on the last bits of direction().
Vec2 quickDirection(double degrees);

/// The angle of a vector, from -180 to 180, with the same bits on every machine. Good to a millionth of a
/// degree.
double degreesOf(Vec2 v);

/// The same angle, from -180 to 180.
inline double wrapped(double degrees) {
    return std::abs(degrees) <= 180 ? degrees : degrees - 360 * std::round(degrees / 360);
}

/// Turns `v` by the angle of the unit vector `turn`.
constexpr Vec2 rotated(Vec2 v, Vec2 turn) {
    return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

/// Undoes rotated().
constexpr Vec2 unrotated(Vec2 v, Vec2 turn) {
    return rotated(v, {turn.x, -turn.y});
}

} // namespace minipong::physics
