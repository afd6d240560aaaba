#include "minipong/physics/trig.hpp"

#include "support/catch.hpp"

using namespace minipong::physics;

TEST_CASE("Directions are exact at quarter turns") {
    CHECK(direction(0) == Vec2{1, 0});
    CHECK(direction(90) == Vec2{0, 1});
    CHECK(direction(-90) == Vec2{0, -1});
    CHECK(direction(540) == Vec2{-1, 0});
}

TEST_CASE("Directions agree with the library's sine and cosine") {
    double worst = 0;
    for (int tenths = -7200; tenths <= 7200; tenths += 7) {
        const double radians = tenths / 10.0 * kRadiansPerDegree;
        worst =
            std::max(worst, length(direction(tenths / 10.0) - Vec2{std::cos(radians), std::sin(radians)}));
    }
    CHECK(worst < 1e-14);
}
