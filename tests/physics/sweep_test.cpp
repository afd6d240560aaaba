#include "minipong/physics/grid.hpp"
#include "minipong/physics/sweep.hpp"

#include "support/catch.hpp"

#include <set>

using namespace minipong::physics;

namespace {

constexpr Rect kBox{100, 100, 50, 20};
constexpr Quad kBar{{{-50, -5}, {50, -5}, {50, 5}, {-50, 5}}};

} // namespace

TEST_CASE("A circle meets a face one radius before it, however fast it is") {
    const auto impact = sweep(Circle{{120, 0}, 10}, {0, 50'000}, kBox, 1);
    REQUIRE(impact);
    CHECK(impact->seconds == Approx(90.0 / 50'000));
    CHECK(impact->normal == Vec2{0, -1});
}

TEST_CASE("A circle meets a corner with a slanted normal") {
    const auto impact = sweep(Circle{{94, 0}, 10}, {0, 100}, kBox, 1);
    REQUIRE(impact);
    CHECK(impact->seconds == Approx(0.92));
    CHECK(impact->normal.x == Approx(-0.6));
    CHECK(impact->normal.y == Approx(-0.8));
}

TEST_CASE("A circle meets nothing that it passes, leaves, slides along or does not reach") {
    CHECK_FALSE(sweep(Circle{{89.9, 0}, 10}, {0, 1000}, kBox, 1));
    CHECK_FALSE(sweep(Circle{{120, 90}, 10}, {30, -1}, kBox, 1));
    CHECK_FALSE(sweep(Circle{{0, 90}, 10}, {1000, 0}, kBox, 1));
    CHECK_FALSE(sweep(Circle{{120, 0}, 10}, {0, 89}, kBox, 1));
    CHECK_FALSE(sweep(Circle{{92, 92}, 10}, {0, 0}, kBox, 1));
}

TEST_CASE("Inside a box the nearer wall comes first") {
    const auto impact = sweepInside({{50, 50}, 10}, {100, -200}, {0, 0, 100, 100}, 1);
    REQUIRE(impact);
    CHECK(impact->seconds == Approx(0.2));
    CHECK(impact->normal == Vec2{0, 1});
}

TEST_CASE("A sliding body meets a circle that stands still") {
    const auto impact = sweep(Circle{{200, 0}, 10}, {}, Body{.outline = kBar, .velocity = {1000, 0}}, 1);
    REQUIRE(impact);
    CHECK(impact->seconds == Approx(0.14).margin(kBodySkin / 1000));
    CHECK(impact->normal == Vec2{1, 0});
}

TEST_CASE("A turning body meets a circle that it would be past by the end of the step") {
    const auto impact = sweep(Circle{{0, 40}, 1}, {}, Body{.outline = kBar, .spin = 1800}, 0.1);
    REQUIRE(impact);
    // The face, 5 from the axis, touches when the axis is 6 from the circle's centre.
    CHECK(impact->seconds * 1800 == Approx(81.373).margin(0.02));
}

TEST_CASE("The grid finds exactly the rectangles in an area, each once") {
    std::vector<Rect> rects;
    for (int index = 0; index < 300; ++index) {
        rects.push_back({index * 37.0 - 700 * std::floor(index * 37.0 / 700), 1.7 * index, 5.0 + index % 90,
                         3.0 + index % 13});
    }
    const Grid grid(rects);
    for (int probe = 0; probe < 100; ++probe) {
        const Rect area{probe * 9.0 - 60, 600 - probe * 7.0, 10.0 + probe, 40};
        std::set<std::size_t> found;
        std::set<std::size_t> expected;
        CHECK_FALSE(grid.anyIn(area, [&](std::size_t index) { return !found.insert(index).second; }));
        for (std::size_t index = 0; index < rects.size(); ++index) {
            if (rects[index].intersects(area)) {
                expected.insert(index);
            }
        }
        CHECK(found == expected);
    }
}
