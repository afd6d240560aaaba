#pragma once

#include "minipong/physics/rect.hpp"
#include "minipong/settings/colour.hpp"

#include <algorithm>

/// Colour arithmetic, and shapes as signed distances: negative inside, in pixels.
namespace minipong::render {

using physics::Rect;
using physics::Vec2;
using settings::Colour;

inline constexpr Colour kWhite{255, 255, 255};
inline constexpr Colour kBlack{0, 0, 0};

constexpr double saturated(double share) {
    return std::clamp(share, 0.0, 1.0);
}

/// The nearest byte to a value from 0 to 255.
constexpr std::uint8_t toByte(double value) {
    return static_cast<std::uint8_t>((static_cast<int>(value * 2) + 1) / 2);
}

constexpr Colour mixed(Colour from, Colour to, double share) {
    const auto channel = [share](double a, double b) {
        return toByte(physics::lerp(a, b, saturated(share)));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

constexpr Colour faded(Colour colour, double opacity) {
    colour.alpha = toByte(colour.alpha * saturated(opacity));
    return colour;
}

/// Towards white above zero, and towards black below it.
constexpr Colour lit(Colour colour, double light) {
    Colour extreme = light > 0 ? kWhite : kBlack;
    extreme.alpha = colour.alpha;
    return mixed(colour, extreme, light > 0 ? light : -light);
}

/// One colour laid over another, neither premultiplied.
constexpr Colour over(Colour top, Colour bottom) {
    if (top.alpha == 255 || bottom.alpha == 0) {
        return top;
    }
    const double alpha = top.alpha + bottom.alpha * (255 - top.alpha) / 255.0;
    Colour result = mixed(bottom, top, top.alpha / alpha);
    result.alpha = toByte(alpha);
    return result;
}

/// Whichever of near-black and white can be read on `background`.
constexpr Colour inkOn(Colour background) {
    return 3 * background.red + 6 * background.green + background.blue > 1250 ? settings::rgb(0x151830)
                                                                              : kWhite;
}

/// How much of a pixel lies inside a shape.
constexpr double coverage(double distance) {
    return saturated(0.5 - distance);
}

/// Fades from 1 at a shape's edge to 0 at `reach`.
constexpr double glowAt(double distance, double reach) {
    const double near = saturated(1 - distance / reach);
    return near * near * near;
}

/// A rectangle around the origin.
inline double roundedBox(Vec2 point, Vec2 size, double cornerRadius) {
    const double radius = std::min({cornerRadius, size.x / 2, size.y / 2});
    const double x = std::abs(point.x) - size.x / 2 + radius;
    const double y = std::abs(point.y) - size.y / 2 + radius;
    return (x > 0 && y > 0 ? std::sqrt(x * x + y * y) : std::max(x, y)) - radius;
}

} // namespace minipong::render
