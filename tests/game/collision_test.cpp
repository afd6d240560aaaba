#include "minipong/physics/trig.hpp"

#include "brute_force.hpp"
#include "support/catch.hpp"
#include "support/scene.hpp"

using namespace minipong::test;
using minipong::physics::direction;

namespace {

double roomToPaddle(Scene& scene) {
    return distanceTo(polygonOf(scene.paddle(), scene.world.rules.paddle.shape), scene.ball().position) -
           scene.ball().radius;
}

Rules racketRules() {
    Rules rules = plainRules(kMiniPong);
    rules.closedFloor = true;
    rules.paddle.y = 300;
    return rules;
}

} // namespace

TEST_CASE("A top corner of the paddle gives one bounce and one point, from any angle") {
    Rules rules = racketRules();
    rules.paddle.bounce = GENERATE(Bounce::aimed, Bounce::mirror, Bounce::flip);
    const double side = GENERATE(-1.0, 1.0);
    const double degrees = GENERATE(range(-80.0, 81.0, 10.0));
    Scene scene(rules);
    const Vec2 outwards = withLength(Vec2{side, -1}, 1);
    const Vec2 touch = scene.paddle().centre + Vec2{side * 60, -8} + outwards * 8;
    const Vec2 heading = rotated(-outwards, direction(degrees));
    scene.throwBall(touch - heading * 30, heading * 400);
    CAPTURE(side, degrees, rules.paddle.bounce);

    for (int tick = 0; tick < 60; ++tick) {
        scene.tick();
        REQUIRE(roomToPaddle(scene) >= 0);
    }
    CHECK(scene.count(EventKind::paddleHit) == 1);
    CHECK(scene.world.players[0].score == 1);
}

TEST_CASE("A fast paddle that runs into a ball from the side leaves it outside paddle and wall") {
    Rules rules = racketRules();
    rules.paddle.motion = PaddleMotion::direct;
    rules.paddle.velocity.x = 3000;
    rules.stepsPerSecond = GENERATE(10, 60, 240, 1000);
    const double x = GENERATE(500.0, 780.0, 792.0);
    Scene scene(rules);
    scene.throwBall({x, 304}, {0, 40});
    CAPTURE(rules.stepsPerSecond, x);

    for (Tick tick = 0; tick < scene.world.ticksOf(1); ++tick) {
        scene.tick(kMoveRight);
        REQUIRE(scene.ball().position.x <= 792 + 1e-6);
        REQUIRE(length(scene.ball().velocity) < 3 * 3000);
    }
    CHECK(scene.count(EventKind::paddleHit) >= 1);
    CHECK(roomToPaddle(scene) >= 0);
}

TEST_CASE("A ball that the paddle pushes along counts as one hit") {
    Scene scene(racketRules());
    scene.throwBall({470, 308}, {0, 1});
    scene.run(0.3, kMoveRight);
    CHECK(scene.count(EventKind::paddleHit) == 1);
}

TEST_CASE("A wall and the paddle in one step both bounce") {
    Rules rules = plainRules(kMiniPong);
    rules.stepsPerSecond = 10;
    rules.paddle = {.x = 680, .y = 400, .bounce = Bounce::mirror};
    Scene scene(rules);
    scene.throwBall({772, 352}, {600, 600});
    scene.tick();
    CHECK(scene.count(EventKind::wallHit) == 1);
    CHECK(scene.count(EventKind::paddleHit) == 1);
    CHECK(scene.ball().position.x == Approx(752));
    CHECK(scene.ball().position.y == Approx(372).margin(0.02));
}

TEST_CASE("A fast diagonal ball that clears the paddle's corner by a pixel does not bounce") {
    const double gap = GENERATE(1.0, -1.0);
    Scene scene(racketRules());
    const Vec2 nearest = scene.paddle().centre + Vec2{60, -8} + direction(-45) * (8 + gap);
    scene.throwBall(nearest - direction(45) * 60, direction(45) * 30'000);
    scene.tick();
    CHECK(scene.count(EventKind::paddleHit) == (gap > 0 ? 0 : 1));
}

TEST_CASE("The seam of two bricks is a flat wall") {
    const double degrees = GENERATE(90.0, 80.0, 20.0, 160.0);
    const double offset = GENERATE(0.0, 1e-9, -1e-9, 0.5);
    const char symbol = GENERATE('d', 'c');
    Scene scene(plainRules(), {levelOf({"dddddddd", std::string(8, symbol)})});
    const Vec2 velocity = direction(-degrees) * 500;
    scene.throwBall(Vec2{400 + offset, 48} - velocity * 0.1, velocity);
    scene.run(0.2);
    CAPTURE(degrees, offset, symbol);

    CHECK(scene.ball().velocity.x == Approx(velocity.x).margin(1e-3));
    CHECK(scene.ball().velocity.y == Approx(-velocity.y));
    CHECK(scene.count(EventKind::brickBroken) + scene.count(EventKind::brickDamaged) == 1);
    for (int column = 0; column < 8; ++column) {
        CHECK(scene.brick(0, column).stands());
    }
}

TEST_CASE("In a shaft one brick wide, each contact flips vx and deals one hit") {
    Scene scene(plainRules(), {levelOf(std::vector<std::string>(14, "cccccccc.ccccccc"))});
    scene.throwBall({425, 270}, {400, -250});
    for (int contact = 1; contact <= 10; ++contact) {
        REQUIRE(scene.runUntil(EventKind::brickDamaged));
        CHECK(scene.count(EventKind::brickDamaged) == contact);
        CHECK(scene.ball().velocity.x == Approx(contact % 2 == 0 ? 400 : -400));
        CHECK(scene.ball().velocity.y == Approx(-250));
    }
}

TEST_CASE("A dull path is replaced within 15 seconds") {
    Scene scene(Rules{.help = false}, {levelOf({"d......d", "..EEEE.."})});
    SECTION("along the paddle's wall") {
        scene.throwBall({400, 300}, {300, 0.5});
        REQUIRE(scene.runUntil(EventKind::wallHit));
        CHECK(std::abs(scene.ball().velocity.y) / length(scene.ball().velocity) == Approx(direction(20).y));
    }
    SECTION("straight up and down under a wall") {
        scene.throwBall({400, 300}, {0, -300});
        REQUIRE(scene.runUntil(EventKind::brickResisted));
        CHECK(std::abs(scene.ball().velocity.x) > 50);
    }
}

TEST_CASE("A ball that starts inside something comes free") {
    Rules rules = plainRules(kSandbox);
    rules.obstacles = {{100, 100, 200, 100}, {280, 50, 100, 300}, {0, 0, 100, 460}};
    const Vec2 start =
        GENERATE(Vec2{795, 200}, Vec2{-300, -300}, Vec2{200, 150}, Vec2{290, 150}, Vec2{3, 200});
    Scene scene(rules);
    scene.throwBall(start, {100, 70});
    scene.tick();
    CHECK(Surveyor(scene.world).clearance(scene.ball().position, 8) > -1e-6);
    CHECK(length(scene.ball().velocity) == Approx(length(Vec2{100, 70})));
}

TEST_CASE("A crowd finds the one corner that obstacles leave free") {
    Rules rules = plainRules(kSandbox);
    rules.obstacles = {{0, 30, 800, 570}, {30, 0, 770, 30}};
    rules.ball.count = 20'000;
    const World world = createWorld(rules, 1, {});
    REQUIRE(world.balls.size() == 20'000);
    CHECK(std::ranges::all_of(
        world.balls, [](const Ball& ball) { return Rect{0, 0, 30, 30}.contains(ball.circle().bounds()); }));
}

TEST_CASE("A ball that exactly fits a gap slides along it") {
    Rules rules = plainRules(kSandbox);
    rules.obstacles = {{0, 100, 392, 200}, {408, 100, 392, 200}};
    Scene scene(rules);
    scene.throwBall({400, 200}, {300, 400});
    scene.run(0.3);
    CHECK(scene.ball().position.y == Approx(350).margin(1));
    CHECK(length(scene.ball().velocity) == Approx(500));
}

TEST_CASE("Balls pass through each other") {
    Scene scene(plainRules(kSandbox));
    scene.throwBall({300, 200}, {200, 0});
    scene.addBall({500, 200}, {-200, 0});
    scene.run(1);
    CHECK(scene.world.balls[0].position.x == Approx(500));
    CHECK(scene.world.balls[1].position.x == Approx(300));
}
