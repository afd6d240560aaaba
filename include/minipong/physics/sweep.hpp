#pragma once

#include "minipong/physics/body.hpp"
#include "minipong/physics/circle.hpp"

#include <optional>

/// When does a moving circle first meet a shape? Each sweep looks along the whole path, so speed cannot
/// make it miss, and reports only a surface that is being approached, so a bounce is never undone.
namespace minipong::physics {

/// A moving body counts as met this far before it is touched (pixels), which lets the search end.
inline constexpr double kBodySkin = 0.01;

struct Impact {
    double seconds = 0;
    Vec2 normal{}; ///< Unit, from the surface towards the circle.
};

/// Against the outside of a rectangle: its faces and its corners.
std::optional<Impact> sweep(const Circle& circle, Vec2 velocity, const Rect& rect, double maxSeconds);

/// Against the inside of a box.
std::optional<Impact> sweepInside(const Circle& circle, Vec2 velocity, const Rect& box, double maxSeconds);

/// Against a body that slides and turns meanwhile.
std::optional<Impact> sweep(const Circle& circle, Vec2 velocity, const Body& body, double maxSeconds);

} // namespace minipong::physics
