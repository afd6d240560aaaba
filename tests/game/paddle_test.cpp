#include "minipong/physics/trig.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

using namespace minipong::test;
using minipong::physics::direction;

namespace {

Rules withPaddle(const PaddleRules& paddle) {
    Rules rules = plainRules(kMiniPong);
    rules.field.x = 4000;
    rules.paddle = paddle;
    rules.paddle.y = 380;
    rules.ball.steady = false;
    return rules;
}

double speedOf(Scene& scene) {
    return (scene.paddle().centre.x - scene.paddle().previous.x) * scene.world.rules.stepsPerSecond;
}

Vec2 returnOf(Scene& scene, double offset, Vec2 velocity, const PlayerInput& input = {}) {
    scene.throwBall(scene.paddle().centre + Vec2{offset, -16} - velocity * 0.1, velocity);
    REQUIRE(scene.runUntil(EventKind::paddleHit, 1, input));
    return scene.ball().velocity;
}

double degreesOffStraight(Vec2 velocity) {
    return std::atan2(velocity.x, -velocity.y) / minipong::physics::kRadiansPerDegree;
}

} // namespace

TEST_CASE("An accelerating paddle starts at once, gains, starts again on reversal, and stops on release") {
    Scene scene(withPaddle({}));
    scene.tick(kMoveRight);
    CHECK(speedOf(scene) == Approx(300));
    scene.run(0.3, kMoveRight);
    CHECK(speedOf(scene) == Approx(700));
    scene.tick({.move = kFullThrow, .fast = true});
    CHECK(speedOf(scene) == Approx(1400));
    scene.tick(kMoveLeft);
    CHECK(speedOf(scene) == Approx(-300));
    scene.tick();
    CHECK(speedOf(scene) == 0);
}

TEST_CASE("A direct paddle keeps one speed, which a stick scales") {
    Scene scene(withPaddle({.motion = PaddleMotion::direct}));
    scene.run(1, kMoveRight);
    CHECK(speedOf(scene) == Approx(300));
    scene.tick({.move = 64});
    CHECK(speedOf(scene) == Approx(300 * 64 / 127.0));
}

TEST_CASE("A paddle with inertia coasts and slows") {
    Scene scene(withPaddle({.motion = PaddleMotion::inertia}));
    scene.run(0.25, kMoveRight);
    CHECK(speedOf(scene) == Approx(350));
    scene.run(0.25);
    CHECK(speedOf(scene) == Approx(125));
    scene.run(0.25);
    CHECK(speedOf(scene) == 0);
}

TEST_CASE("A paddle stops at the wall, and goes to the pointer") {
    Scene scene(plainRules(kMiniPong));
    scene.run(2, kMoveLeft);
    CHECK(scene.paddle().bounds().x == 0);
    scene.run(0.2, {.pointer = 555});
    CHECK(scene.paddle().centre.x == 555);
}

TEST_CASE("An aimed bounce goes by where the ball lands") {
    Scene scene(withPaddle({}));
    CHECK(degreesOffStraight(returnOf(scene, 30, {-200, 300})) == Approx(30).margin(0.02));
    CHECK(degreesOffStraight(returnOf(scene, -60, {0, 300})) == Approx(-60));
}

TEST_CASE("A mirror flips vy wherever the ball lands, and friction adds the paddle's speed") {
    Scene scene(withPaddle({.friction = 0.3, .bounce = Bounce::mirror, .motion = PaddleMotion::direct}));
    CHECK(returnOf(scene, 50, {-200, 300}) == Vec2{-200, -300});
    const Vec2 dragged = returnOf(scene, 30, {-200, 300}, kMoveRight);
    CHECK(dragged.x == Approx(-200 + 0.3 * 300));
    CHECK(dragged.y == Approx(-300));
}

TEST_CASE("The tutorial's bounce flips vy on a corner too") {
    Scene scene(withPaddle({.bounce = Bounce::flip}));
    CHECK(returnOf(scene, 64, {0, 300}) == Vec2{0, -300});
}

TEST_CASE("A trapezoid's slopes reflect by their real normal and keep the speed, even as it moves") {
    const Bounce bounce = GENERATE(Bounce::aimed, Bounce::mirror);
    Scene scene(withPaddle({.velocity = {50, 0},
                            .bounce = bounce,
                            .shape = PaddleShape::trapezoid,
                            .motion = PaddleMotion::direct}));
    const double slope = std::atan2(16, 40) / minipong::physics::kRadiansPerDegree;
    const Vec2 velocity = returnOf(scene, 48, {0, 300}, kMoveRight);
    CHECK(degreesOffStraight(velocity) == Approx(2 * slope));
    CHECK(length(velocity) == Approx(300));
}

TEST_CASE("A tilted paddle reflects by its angle, and comes level on release") {
    Scene scene(withPaddle({.maxTilt = 15, .bounce = Bounce::mirror}));
    scene.run(0.5, {.tilt = 1});
    CHECK(degreesOffStraight(returnOf(scene, 0, {0, 300}, {.tilt = 1})) == Approx(30));
    scene.run(0.1);
    CHECK(scene.paddle().tilt == 0);
}

TEST_CASE("A paddle that swings into a ball speeds it up") {
    Scene scene(withPaddle({.maxTilt = 40, .bounce = Bounce::mirror}));
    CHECK(length(returnOf(scene, -50, {0, 300}, {.tilt = 1})) > 500);
}

TEST_CASE("A steady ball settles back to its own speed after a shove") {
    Rules rules = withPaddle({.friction = 1, .motion = PaddleMotion::direct});
    rules.ball.steady = true;
    rules.paddle.shove = 2;
    Scene scene(rules);
    CHECK(length(returnOf(scene, 30, {0, 300}, kMoveRight)) > 400);
    scene.run(1.2);
    CHECK(length(scene.ball().velocity) == Approx(300).margin(2));
}

TEST_CASE("A waiting ball leaves the way that it points, which steering changes") {
    Scene scene(plainRules(kMiniPong));
    scene.run(1, kMoveLeft);
    const Vec2 aim = scene.ball().velocity;
    CHECK(degreesOffStraight(aim) == Approx(-45));
    scene.tick(kServe);
    CHECK(scene.ball().flies());
    CHECK(degreesOffStraight(scene.ball().velocity) == Approx(-45));
    CHECK(scene.count(EventKind::paddleHit) == 0);
}
