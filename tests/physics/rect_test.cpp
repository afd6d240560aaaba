#include "minipong/physics/rect.hpp"

#include "support/catch.hpp"

using minipong::physics::Rect;
using minipong::physics::Vec2;

TEST_CASE("A rectangle contains its top left edges but not the others") {
    const Rect rect{10, 20, 30, 40};
    CHECK(rect.contains(Vec2{10, 20}));
    CHECK(rect.contains(Vec2{39.9, 59.9}));
    CHECK_FALSE(rect.contains(Vec2{40, 30}));
    CHECK_FALSE(rect.contains(Vec2{20, 60}));
    CHECK_FALSE(rect.contains(Vec2{9.9, 30}));
}

TEST_CASE("A rectangle contains itself and what lies within") {
    const Rect rect{10, 20, 30, 40};
    CHECK(rect.contains(rect));
    CHECK(rect.contains(rect.grown(-1)));
    CHECK_FALSE(rect.contains(rect.moved({1, 0})));
}

TEST_CASE("Rectangles intersect when they share an area, not an edge") {
    const Rect rect{0, 0, 10, 10};
    CHECK(rect.intersects({9, 9, 10, 10}));
    CHECK(rect.intersects({2, 2, 1, 1}));
    CHECK(rect.intersects({4, -5, 2, 20}));
    CHECK_FALSE(rect.intersects({10, 0, 10, 10}));
    CHECK_FALSE(rect.intersects({0, 11, 10, 10}));
}
