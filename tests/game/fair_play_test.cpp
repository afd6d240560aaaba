#include "minipong/game/pickups.hpp"
#include "minipong/game/retune.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

using namespace minipong::test;

TEST_CASE("A late stroke of the mouse sends the ball off no faster than 1.25 times its pace") {
    const int ticksLate = GENERATE(range(0, 24));
    Scene scene(plainRules(), {levelOf({"cccc"})});
    scene.throwBall({500, scene.paddle().bounds().y - 20}, {0, 340});
    for (int tick = 0; tick < ticksLate; ++tick) {
        scene.tick();
    }
    double topSpeed = 0;
    for (int tick = 0; tick < 20; ++tick) {
        scene.tick({.pointer = 780});
        topSpeed = std::max(topSpeed, length(scene.ball().velocity));
    }
    CAPTURE(ticksLate);
    CHECK(scene.count(EventKind::paddleHit) == 1);
    CHECK(topSpeed <= 425.001);
    // Its front corner still gets under a ball that has not passed it yet.
    CHECK((ticksLate > 10 || scene.ball().velocity.y < 0));
}

TEST_CASE("A slow ball is not called back in mid-flight, but one that is shut in is") {
    Rules rules = plainRules();
    rules.help = true;
    rules.obstacles = {{0, 100, 800, 10}};
    Scene scene(rules, {levelOf(std::vector<std::string>(4, "cccccccccc"))});
    SECTION("in the open") {
        scene.throwBall({400, 400}, {0, -30});
        CHECK(scene.runUntil(EventKind::paddleHit, 30));
    }
    SECTION("shut in") {
        scene.throwBall({400, 90}, {30, 0});
        scene.world.bricks.cells.assign(scene.world.bricks.cells.size(), Brick{});
        scene.world.progress.lightningAt = kNever;
        scene.run(100);
        CHECK(scene.ball().state == BallState::serving);
    }
}

TEST_CASE("More time does not prolong Frozen") {
    Scene scene(plainRules(), {levelOf({"c"})});
    for (const Pickup pickup : {pickupNamed("frozen"), pickupNamed("gun"), pickupNamed("moreTime")}) {
        applyPickup(scene.world, pickup, 0, scene.events);
    }
    CHECK(scene.world.players[0].effects.ticksLeft(pickupNamed("frozen")) == scene.world.ticksOf(1));
    CHECK(scene.world.players[0].effects.ticksLeft(pickupNamed("gun")) == scene.world.ticksOf(12));
}

TEST_CASE("No way through other difficulties or numbers of lives gives a lost life back") {
    Random random{minipong::scramble(GENERATE(range(0, 30)))};
    const Rules easy{.mode = kMiniPong, .difficulty = Difficulty::easy};
    Scene scene(easy);
    const int left = scene.world.players[0].lives = 1 + random.below(5);
    for (int changes = 1 + random.below(5); changes > 0; --changes) {
        retune(scene.world,
               {.lives = random.below(5), .difficulty = static_cast<Difficulty>(random.below(3))});
        CHECK((scene.world.players[0].lives > 0) == (scene.world.rules.lives > 0));
    }
    retune(scene.world, easy);
    CHECK(scene.world.players[0].lives == left);
}

TEST_CASE(
    "With any paddle, the computer gets to a place nearly as soon as a held key does, and stays there") {
    Rules rules = plainRules(kMiniPong);
    rules.stepsPerSecond = GENERATE(30, 240);
    rules.paddle.motion = GENERATE(PaddleMotion::direct, PaddleMotion::accelerating, PaddleMotion::inertia);
    rules.paddle.velocity.x = GENERATE(0, 100, 2000, 50'000);
    rules.paddle.acceleration.x = GENERATE(0, 500, 1e6);
    rules.paddle.maxSpeed = GENERATE(300, 50'000);
    rules.paddle.drag = GENERATE(0, 900);
    CAPTURE(rules.stepsPerSecond, rules.paddle.motion, rules.paddle.velocity.x, rules.paddle.acceleration.x,
            rules.paddle.maxSpeed, rules.paddle.drag);
    constexpr double kGoal = 600;

    Scene held(rules);
    while (held.paddle().centre.x < kGoal && held.world.tick < held.world.ticksOf(5)) {
        held.tick(kMoveRight);
    }
    if (held.paddle().centre.x < kGoal) {
        CHECK(reachableSpeedOf(held.paddle(), rules) == 0);
        return;
    }

    Scene scene(rules);
    double worstMiss = 0;
    const Tick allowed = 3 * held.world.tick / 2 + scene.world.ticksOf(0.5);
    while (scene.world.tick < allowed + scene.world.ticksOf(1)) {
        scene.tick(steerTowards(scene.world, scene.paddle(), kGoal, 1, true));
        worstMiss =
            scene.world.tick < allowed ? 0 : std::max(worstMiss, std::abs(scene.paddle().centre.x - kGoal));
    }
    CHECK(worstMiss < 15);
}

TEST_CASE("The computer returns the ball with a paddle that has no cap on its speed") {
    Rules rules{.mode = kMiniPong, .field = {400, 300}, .lives = 1};
    rules.paddle = {.width = 50,
                    .velocity = {100, 0},
                    .acceleration = {500, 0},
                    .maxSpeed = kMaxSpeed,
                    .bounce = Bounce::flip};
    rules.ball.start = {
        .x = Range{195, 195}, .y = Range{10, 10}, .vx = {{{50, 200}, true}}, .vy = {{{150, 200}, true}}};
    Scene scene(rules, {}, GENERATE(range(0, 10)));
    scene.autoplay(60);
    CHECK(scene.world.outcome == Outcome::playing);
}
