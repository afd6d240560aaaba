#include "minipong/game/hash.hpp"
#include "minipong/game/landing.hpp"
#include "minipong/game/turning.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

using namespace minipong::test;

namespace {

Rules duelRules(Mode mode = kPong) {
    Rules rules = plainRules(mode);
    rules.opponent = Opponent::human;
    return rules;
}

void scoreFor(Scene& scene, int player) {
    scene.throwBall({player == 0 ? 5.0 : 795.0, 20}, {player == 0 ? -300.0 : 300.0, 0});
    REQUIRE(scene.runUntil(EventKind::goal));
}

} // namespace

TEST_CASE("MiniPong gives a point and more speed for each return") {
    Rules rules = plainRules(kMiniPong);
    rules.ball.speedUp = {.perSecond = 0, .perReturn = 0.1, .limit = 5};
    Scene scene(rules);
    scene.throwBall({400, 300}, {0, 300});
    for (int point = 1; point <= 3; ++point) {
        REQUIRE(scene.runUntil(EventKind::paddleHit));
        CHECK(scene.world.players[0].score == point);
    }
    scene.run(1.5);
    CHECK(length(scene.ball().velocity) == Approx(390).margin(0.2));
}

TEST_CASE("In Pong a goal scores for the other side, and the ball is then served to the loser by itself") {
    Scene scene(duelRules());
    scoreFor(scene, 0);
    CHECK(scoresOf(scene.world) == std::vector<std::int64_t>{1, 0});
    CHECK(scene.ball().position == Vec2{400, 230});
    REQUIRE(scene.runUntil(EventKind::served, 2));
    CHECK(scene.ball().velocity.x < 0);
}

TEST_CASE("A match ends at the set number of goals") {
    Rules rules = duelRules();
    rules.pointsToWin = 2;
    const int winner = GENERATE(0, 1);
    Scene scene(rules);
    scoreFor(scene, winner);
    scoreFor(scene, 1 - winner);
    CHECK(scene.world.outcome == Outcome::playing);
    scoreFor(scene, winner);
    CHECK(scene.world.outcome == (winner == 0 ? Outcome::won : Outcome::lost));
}

TEST_CASE("Both Pong paddles send a ball that they take high upwards") {
    Scene scene(duelRules());
    for (const double vx : {300.0, -300.0}) {
        scene.throwBall({400, 200}, {vx, 0});
        REQUIRE(scene.runUntil(EventKind::paddleHit));
        CHECK(scene.ball().velocity.x * vx < 0);
        CHECK(scene.ball().velocity.y == Approx(-150));
    }
}

TEST_CASE("PsychoPong starts to turn with the first goal, and gains with each up to the cap") {
    Rules rules = duelRules(kPsychoPong);
    rules.turning = {.gain = 5, .maxRate = 12};
    Scene scene(rules);
    scene.run(1);
    CHECK(rotationOf(scene.world) == 0);
    for (const double rate : {5.0, 10.0, 12.0}) {
        scoreFor(scene, rate == 10 ? 0 : 1);
        const double before = rotationOf(scene.world);
        scene.run(1);
        CHECK(rotationOf(scene.world) - before == Approx(rate));
    }
}

TEST_CASE("A swinging field stays within its swing, and turning does not change the game") {
    Rules rules = plainRules(kSandbox);
    Scene still(rules);
    rules.turning = {.rate = 30, .swing = 10};
    Scene swinging(rules);
    double widest = 0;
    for (int tick = 0; tick < 1000; ++tick) {
        still.tick();
        swinging.tick();
        widest = std::max(widest, std::abs(rotationOf(swinging.world)));
    }
    CHECK(widest == Approx(10).margin(0.01));
    CHECK(still.ball().position == swinging.ball().position);
}

TEST_CASE("Sandbox balls are drawn from their ranges, with random signs") {
    Rules rules = plainRules(kSandbox);
    rules.ball.count = 200;
    rules.ball.start = {.x = Range{100, 200},
                        .y = Range{50, 50},
                        .vx = VelocityComponent{{50, 80}, true},
                        .vy = VelocityComponent{{-7, -7}, false}};
    const Scene scene(rules);
    int leftwards = 0;
    for (const Ball& ball : scene.world.balls) {
        CHECK(ball.position.x >= 100);
        CHECK(ball.position.x <= 200);
        CHECK(ball.position.y == 50);
        CHECK(std::abs(ball.velocity.x) >= 50);
        CHECK(std::abs(ball.velocity.x) <= 80);
        CHECK(ball.velocity.y == -7);
        leftwards += ball.velocity.x < 0 ? 1 : 0;
    }
    CHECK(leftwards == Approx(100).margin(25));
}

TEST_CASE("A list gives each ball its own start, and keys add and remove balls") {
    Rules rules = plainRules(kSandbox);
    rules.ball.list = {{.radius = 3, .speed = {100, 100}, .angle = Range{90, 90}}, {.radius = 20}};
    Scene scene(rules);
    REQUIRE(scene.world.balls.size() == 2);
    CHECK(scene.ball().velocity == Vec2{0, 100});
    CHECK(scene.world.balls[1].radius == 20);
    step(scene.world, {.ballChange = 3}, scene.events);
    CHECK(scene.world.balls.size() == 5);
    step(scene.world, {.ballChange = -100}, scene.events);
    CHECK(scene.world.balls.empty());
}

TEST_CASE("The next landing is that of the most urgent ball, bounces included") {
    Scene scene(plainRules(kMiniPong));
    scene.throwBall({400, 100}, {0, 100});
    scene.addBall({700, 200}, {300, 300});
    const Landing landing = nextLanding(scene.world, scene.paddle()).value();
    CHECK(landing.ball == &scene.world.balls[1]);
    scene.run(landing.seconds);
    CHECK(scene.world.balls[1].position.x == Approx(landing.position).margin(2));
}

TEST_CASE("A copy of a world plays on exactly as the original, and another seed does not") {
    const Mode mode = GENERATE(values<Mode>({kBreakout, kMiniPong, kPong, kSandbox}));
    const Level level = levelOf({"dd*cc!zz", "dddddddd"}, {"t?p?m?b?", "?s?t?j?+"});
    Scene original(Rules{.mode = mode}, {level});
    Scene other(Rules{.mode = mode}, {level}, 2);
    original.autoplay(5);
    Scene copy = original;
    original.autoplay(10);
    copy.autoplay(10);
    other.autoplay(15);
    CHECK(hashOf(copy.world) == hashOf(original.world));
    CHECK(other.world.balls.at(0).position != original.world.balls.at(0).position);
}
