#include "minipong/platform/steering.hpp"

#include <algorithm>

namespace minipong::platform {
namespace {

using physics::Vec2;
using settings::Action;

/// On each axis. A stick at rest may read 8,000 of 32,767.
constexpr double kStickDeadZone = 0.25;

/// A key whose direction is nearer than this cosine to square with the lane does nothing.
constexpr double kMinAlignment = 0.1;

Vec2 directionOf(Action action) {
    const auto axis = [action](Action negative, Action positive) {
        return (action == positive ? 1.0 : 0.0) - (action == negative ? 1.0 : 0.0);
    };
    return {axis(Action::left, Action::right), axis(Action::up, Action::down)};
}

double stickThrow(Vec2 stick, Vec2 lane) {
    // On a slanting lane both axes add to what a stick at rest reads.
    const double deadZone = kStickDeadZone * (std::abs(lane.x) + std::abs(lane.y));
    const double along = dot(stick, lane);
    return physics::signOf(along) * std::clamp((std::abs(along) - deadZone) / (1 - deadZone), 0.0, 1.0);
}

} // namespace

void Steering::press(Action action, int source) {
    held_.push_back({action, source});
    taps_.push_back(action);
}

void Steering::release(int source) {
    std::erase_if(held_, [source](const Held& held) { return held.source == source; });
}

bool Steering::isHeld(Action action) const {
    return std::ranges::contains(held_, action, &Held::action);
}

game::PlayerInput Steering::take(const Lane& lane) {
    game::PlayerInput input{.serve = std::ranges::contains(taps_, Action::serve)};
    double push = stickThrow(stick_, lane.direction);

    // Going from the oldest press to the newest lets the newer of two opposite keys win.
    const auto apply = [&](Action action) {
        const double alignment = dot(directionOf(action), lane.direction);
        push = std::abs(alignment) >= kMinAlignment ? physics::signOf(alignment) : push;
        if (action == Action::tiltLeft || action == Action::tiltRight) {
            input.tilt = action == Action::tiltLeft ? -1 : 1;
        }
        input.fast = input.fast || action == Action::fast;
        input.fire = input.fire || action == Action::serve;
    };
    for (const Held& held : held_) {
        apply(held.action);
    }
    std::ranges::for_each(taps_, apply);
    taps_.clear();

    input.move = static_cast<std::int8_t>(push * game::kFullThrow);
    return input;
}

} // namespace minipong::platform
