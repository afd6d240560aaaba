#pragma once

#include "minipong/physics/rect.hpp"

#include <cstdint>

namespace minipong::game {

using physics::Rect;
using physics::Vec2;

/// Each side of the field is a wall, or the goal of a player.
enum class Side : std::uint8_t { bottom, right, left, top };

/// A player's seat is their place in State::players, from 0.
inline constexpr int kMaxPlayers = 4;

constexpr bool isHorizontal(Side side) {
    return side == Side::bottom || side == Side::top;
}

/// The direction along a side: right or down.
constexpr Vec2 laneOf(Side side) {
    return isHorizontal(side) ? Vec2{1, 0} : Vec2{0, 1};
}

/// The direction from a side into the field.
constexpr Vec2 forwardOf(Side side) {
    const double sign = side == Side::left || side == Side::top ? 1 : -1;
    return isHorizontal(side) ? Vec2{0, sign} : Vec2{sign, 0};
}

/// How far the field reaches from a side to the opposite one.
constexpr double depthFrom(Side side, Vec2 field) {
    return isHorizontal(side) ? field.y : field.x;
}

/// Whether all that lies within `reach` of `point` has left the field by that side.
constexpr bool isBeyond(Side side, Vec2 point, double reach, Vec2 field) {
    const double across = isHorizontal(side) ? point.y : point.x;
    return side == Side::left || side == Side::top ? across + reach < 0
                                                   : across - reach > depthFrom(side, field);
}

} // namespace minipong::game
