#include "minipong/platform/mouse_aim.hpp"

#include <algorithm>
#include <utility>

namespace minipong::platform {
namespace {

using physics::Vec2;

/// A warp's target is rounded to the system's points, which may be several pixels each.
constexpr double kEchoPixels = 3;

/// A mouse starts with shorter steps than this (pixels). A longer one is a pen, or a pointer coming back in.
constexpr double kLeapPixels = 150;

/// The share of the mouse's movement that goes into closing the gap.
constexpr double kCatchUp = 0.5;

} // namespace

bool MouseAim::Warp::isEcho(Vec2 report) const {
    return length(report - target) < kEchoPixels;
}

void MouseAim::warp(Vec2 from, Vec2 to) {
    warp_ = Warp{.target = to, .pointer = warp_ && warp_->isEcho(from) ? warp_->pointer : from};
    aim_ = to;
}

void MouseAim::follow(Vec2 pointer) {
    if (!warp_) {
        aim_ = pointer;
        return;
    }
    if (warp_->isEcho(pointer)) {
        warp_->echoed = true;
        return;
    }
    const Vec2 step = pointer - std::exchange(warp_->pointer, pointer);
    const bool leaps = !warp_->refused && length(step) > kLeapPixels;
    if (length(pointer - aim_) <= std::min(length(step), kLeapPixels) || (leaps && warp_->echoed)) {
        warp_.reset();
        aim_ = pointer;
        return;
    }
    warp_->refused = true;
    if (!leaps) {
        aim_ = {physics::approach(aim_.x + step.x, pointer.x, kCatchUp * std::abs(step.x)),
                physics::approach(aim_.y + step.y, pointer.y, kCatchUp * std::abs(step.y))};
    }
}

} // namespace minipong::platform
