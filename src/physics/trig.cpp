#include "minipong/physics/trig.hpp"

#include <array>
#include <cstdint>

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

/// The same to the 11th power, with no division.
Vec2 quickDirectionNearZero(double radians) {
    const double s = radians * radians;
    return {
        1 + s * (-1.0 / 2 + s * (1.0 / 24 + s * (-1.0 / 720 + s * (1.0 / 40'320 - s * (1.0 / 3'628'800))))),
        radians * (1 + s * (-1.0 / 6 + s * (1.0 / 120 + s * (-1.0 / 5040 + s * (1.0 / 362'880 -
                                                                                s * (1.0 / 39'916'800))))))};
}

/// Quarter turns swap and negate, and so lose nothing.
Vec2 turnedByQuarters(Vec2 v, std::int64_t quarters) {
    const std::array parts{v.x, -v.y, -v.x, v.y};
    return {parts[quarters & 3], parts[(quarters + 3) & 3]};
}

} // namespace

Vec2 direction(double degrees) {
    const double quarters = std::round(degrees / 90);
    const double rest = degrees - 90 * quarters;
    return turnedByQuarters(rest == 0 ? Vec2{1, 0} : directionNearZero(rest * kRadiansPerDegree),
                            static_cast<std::int64_t>(quarters - 4 * std::floor(quarters / 4)));
}

Vec2 quickDirection(double degrees) {
    const auto quarters = static_cast<std::int64_t>(degrees * (1.0 / 90) + std::copysign(0.5, degrees));
    return turnedByQuarters(
        quickDirectionNearZero((degrees - 90 * static_cast<double>(quarters)) * kRadiansPerDegree), quarters);
}

double degreesOf(Vec2 v) {
    if (v == Vec2{}) {
        return 0;
    }
    // From the nearest axis, each round adds the sine of what is left, which cubes the error.
    const Vec2 unit = withLength(v, 1);
    double degrees = std::abs(v.x) >= std::abs(v.y) ? 90 - 90 * signOf(v.x) : 90 * signOf(v.y);
    for (int round = 0; round < 3; ++round) {
        degrees += cross(quickDirection(degrees), unit) / kRadiansPerDegree;
    }
    return wrapped(degrees);
}

} // namespace minipong::physics
