#include "minipong/platform/mouse_aim.hpp"

#include "support/catch.hpp"

using namespace minipong;
using physics::Vec2;

namespace {

constexpr Vec2 kMenu{640, 300};
constexpr Vec2 kPaddle{300, 650};

platform::MouseAim warpedAim(bool echoed) {
    platform::MouseAim aim;
    aim.warp(kMenu, kPaddle);
    if (echoed) {
        aim.follow(kPaddle);
    }
    return aim;
}

} // namespace

TEST_CASE("After a warp that worked, the aim is the pointer") {
    platform::MouseAim aim = warpedAim(GENERATE(false, true));
    for (const Vec2 pointer : {kPaddle + Vec2{5, 0}, kMenu}) {
        aim.follow(pointer);
        CHECK(aim.pixel() == pointer);
    }
}

TEST_CASE("A report from before the warp does not pass for a refusal") {
    platform::MouseAim aim = warpedAim(false);
    for (const Vec2 pointer : {kMenu + Vec2{2, 0}, kPaddle, kPaddle + Vec2{5, 0}}) {
        aim.follow(pointer);
        CHECK(length(aim.pixel() - kPaddle) <= 5);
    }
    CHECK(aim.pixel() == kPaddle + Vec2{5, 0});
}

TEST_CASE("After a refused warp the aim goes the mouse's way without a jump, until it is under the pointer") {
    platform::MouseAim aim = warpedAim(GENERATE(false, true));
    Vec2 pointer = kMenu;
    for (int report = 0; report < 80; ++report) {
        const double step = report < 40 ? -10 : 10;
        const double before = aim.pixel().x;
        pointer.x += step;
        aim.follow(pointer);
        CHECK((aim.pixel().x - before) / step == Approx(1).margin(0.5));
    }
    CHECK(aim.pixel().x == pointer.x);
}

TEST_CASE("Two refused warps in a row make no jump") {
    platform::MouseAim aim = warpedAim(true);
    aim.warp(kPaddle, kPaddle);
    aim.follow(kPaddle);
    aim.follow(kMenu + Vec2{2, 0});
    CHECK(length(aim.pixel() - kPaddle) <= 3);
}

TEST_CASE("A pointer that comes back into the window after a refused warp makes no jump") {
    platform::MouseAim aim = warpedAim(false);
    aim.follow({0, 100});
    CHECK(aim.pixel() == kPaddle);
}
