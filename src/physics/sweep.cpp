#include "minipong/physics/sweep.hpp"

#include "minipong/physics/trig.hpp"

#include <limits>

namespace minipong::physics {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();

/// Below this sine of the angle to a surface, a path runs along it: the sign is rounding noise.
constexpr double kGrazingSine = 1e-12;

/// Bounds the search along a turning body, and the least that one advance covers (pixels).
constexpr int kMaxAdvances = 2000;
constexpr double kMinAdvance = 1e-5;

bool approaches(Vec2 velocity, Vec2 normal) {
    return dot(velocity, normal) < -kGrazingSine * length(velocity);
}

struct Interval {
    double enter;
    double leave;
};

/// When a coordinate lies between `low` and `high`.
Interval timeBetween(double position, double speed, double low, double high) {
    if (speed == 0) {
        return position > low && position < high ? Interval{-kNever, kNever} : Interval{kNever, -kNever};
    }
    const double atLow = (low - position) / speed;
    const double atHigh = (high - position) / speed;
    return {std::min(atLow, atHigh), std::max(atLow, atHigh)};
}

std::optional<Impact> sweepToPoint(const Circle& circle, Vec2 velocity, Vec2 point, double maxSeconds) {
    const double speed = length(velocity);
    const Vec2 heading = velocity / speed;
    const double ahead = dot(point - circle.centre, heading);
    const double aside = std::abs(cross(point - circle.centre, heading));
    if (ahead <= 0 || aside >= circle.radius) {
        return std::nullopt;
    }
    const double travel = std::max(0.0, ahead - std::sqrt(circle.radius * circle.radius - aside * aside));
    if (travel > speed * maxSeconds) {
        return std::nullopt;
    }
    return Impact{travel / speed, withLength(circle.centre + heading * travel - point, 1)};
}

} // namespace

std::optional<Impact> sweep(const Circle& circle, Vec2 velocity, const Rect& rect, double maxSeconds) {
    const Vec2 offset = circle.centre - rect.nearestTo(circle.centre);
    const double touchingDistance = circle.radius + kTouchTolerance;
    if (squaredLength(offset) <= touchingDistance * touchingDistance) {
        // The first test only spares the roots, as after every bounce.
        const bool isMet = dot(velocity, offset) < 0 && approaches(velocity, withLength(offset, 1));
        return isMet ? std::optional(Impact{0, withLength(offset, 1)}) : std::nullopt;
    }

    const Rect outer = rect.grown(circle.radius);
    const Interval inX = timeBetween(circle.centre.x, velocity.x, outer.x, outer.right());
    const Interval inY = timeBetween(circle.centre.y, velocity.y, outer.y, outer.bottom());
    const double enter = std::max({inX.enter, inY.enter, 0.0});
    if (enter > std::min({inX.leave, inY.leave, maxSeconds}) || velocity == Vec2{}) {
        return std::nullopt;
    }

    const Vec2 entry = circle.centre + velocity * enter;
    const Vec2 nearest = rect.nearestTo(entry);
    if (nearest.x == entry.x) {
        return Impact{enter, {0, signOf(entry.y - nearest.y)}};
    }
    if (nearest.y == entry.y) {
        return Impact{enter, {signOf(entry.x - nearest.x), 0}};
    }
    return sweepToPoint(circle, velocity, nearest, maxSeconds);
}

std::optional<Impact> sweepInside(const Circle& circle, Vec2 velocity, const Rect& box, double maxSeconds) {
    const Rect room = box.grown(-circle.radius);
    if (room.grown(-kTouchTolerance).contains(circle.centre + velocity * maxSeconds)) {
        return std::nullopt;
    }
    const auto timeToEnd = [](double position, double speed, double low, double high) {
        return speed == 0 ? kNever : std::max(0.0, ((speed < 0 ? low : high) - position) / speed);
    };
    const double toSide = timeToEnd(circle.centre.x, velocity.x, room.x, room.right());
    const double toEnd = timeToEnd(circle.centre.y, velocity.y, room.y, room.bottom());
    const Impact first =
        toSide <= toEnd ? Impact{toSide, {-signOf(velocity.x), 0}} : Impact{toEnd, {0, -signOf(velocity.y)}};
    return first.seconds <= maxSeconds ? std::optional(first) : std::nullopt;
}

std::optional<Impact> sweep(const Circle& circle, Vec2 velocity, const Body& body, double maxSeconds) {
    // Conservative advancement: skip ahead by as long as the gap would last if it closed as fast as it can.
    const double fastestSwing = std::abs(body.spin) * kRadiansPerDegree * body.reach();
    double seconds = 0;
    for (int advance = 1;; ++advance) {
        const Body now = body.after(seconds);
        const Gap gap = now.gapTo(circle.centre + velocity * seconds);
        const double clearance = gap.distance - circle.radius;
        const bool inSkin = clearance < kBodySkin;
        if (advance == kMaxAdvances ||
            (inSkin && approaches(velocity - now.velocityAt(gap.nearest), gap.normal))) {
            return Impact{seconds, gap.normal};
        }
        const double fastestClosing = dot(body.velocity - velocity, gap.normal) + fastestSwing;
        if (fastestClosing <= 0) {
            return std::nullopt;
        }
        seconds += std::max(inSkin ? clearance : clearance - kBodySkin / 2, kMinAdvance) / fastestClosing;
        if (seconds > maxSeconds) {
            return std::nullopt;
        }
    }
}

} // namespace minipong::physics
