#include "minipong/physics/trig.hpp"

namespace minipong::physics {
namespace {

/// Taylor series to the 17th power: good to the last bit within 45° of zero.
Vec2 directionNearZero(double radians) {
    constexpr int kTerms = 8;
    const double square = radians * radians;
    double cosine = 1;
    double sineOverAngle = 1;
    for (int power = 2 * kTerms; power > 0; power -= 2) {
        cosine = 1 - cosine * square / (power * (power - 1));
        sineOverAngle = 1 - sineOverAngle * square / (power * (power + 1));
    }
    return {cosine, sineOverAngle * radians};
}

} // namespace

Vec2 direction(double degrees) {
    const double quarterTurns = std::round(degrees / 90);
    const double rest = degrees - 90 * quarterTurns;
    Vec2 result = rest == 0 ? Vec2{1, 0} : directionNearZero(rest * kRadiansPerDegree);
    const auto quadrant = static_cast<int>(quarterTurns - 4 * std::floor(quarterTurns / 4));
    for (int turn = 0; turn < quadrant; ++turn) {
        result = perpendicular(result);
    }
    return result;
}

double degreesOf(Vec2 v) {
    if (v == Vec2{}) {
        return 0;
    }
    // From the nearest axis, each round adds the sine of what is left, which cubes the error.
    const Vec2 unit = withLength(v, 1);
    double degrees = std::abs(v.x) >= std::abs(v.y) ? 90 - 90 * signOf(v.x) : 90 * signOf(v.y);
    for (int round = 0; round < 3; ++round) {
        degrees += cross(direction(degrees), unit) / kRadiansPerDegree;
    }
    return wrapped(degrees);
}

} // namespace minipong::physics
