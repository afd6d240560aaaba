#include "minipong/game/hash.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

using namespace minipong::test;

// Every compiler and optimisation level must give these. Raise kSimulationVersion when they change.

namespace {

std::uint64_t hashAfterPlay(const Rules& rules, double seconds) {
    const Level level =
        levelOf({"..............", "cc**ddee!!ffzz", "d#@.ggvvhh.E#d", "dddddddddddddd", "kkkk..jj..kkkk"},
                {"..............", "?t?b?p?m?*?j?&", "c..W+-s<>}{..~", "????????????gw", "t123..45..lfd!"});
    Scene scene(rules, {level, level}, 2027);
    for (Tick left = scene.world.ticksOf(seconds); left > 0; --left) {
        Input input = autoplayInput(scene.world);
        input.players[0].tilt = static_cast<std::int8_t>(left / 100 % 3 - 1);
        scene.events.clear();
        step(scene.world, input, scene.events);
    }
    return hashOf(scene.world);
}

} // namespace

TEST_CASE("Breakout has its golden hash") {
    CHECK(hashAfterPlay({.lives = 0}, 120) == 0xb6ddb2af7e6d09a8U);
    // As release 1.0 played it.
    CHECK(hashAfterPlay({.lives = 0, .paddle = {.shove = 0}}, 120) == 0xe521ca8e2e6f4539U);
}

TEST_CASE("A tilting, coasting trapezoid has its golden hash") {
    Rules rules{.mode = kMiniPong, .lives = 0, .obstacles = {{300, 200, 100, 50}}};
    rules.ball.count = 5;
    rules.paddle = {.y = 500,
                    .friction = 0.3,
                    .maxTilt = 25,
                    .bounce = Bounce::mirror,
                    .shape = PaddleShape::trapezoid,
                    .motion = PaddleMotion::inertia};
    CHECK(hashAfterPlay(rules, 60) == 0x4f5fa0e16698237U);
}

TEST_CASE("PsychoPong has its golden hash") {
    CHECK(hashAfterPlay({.mode = kPsychoPong, .turning = {.gain = 5}}, 120) == 0x672f4361511e9c86U);
}

TEST_CASE("A fast sandbox has its golden hash") {
    Rules rules = plainRules(kSandbox);
    rules.obstacles = {{100, 100, 50, 16}, {154, 100, 50, 16}, {400, 250, 3, 90}};
    rules.ball.count = 50;
    rules.ball.start.speed = {100, 20'000};
    CHECK(hashAfterPlay(rules, 5) == 0x1edd9b445822ccc2U);
}
