#include "minipong/game/bricks.hpp"
#include "minipong/game/pickups.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

using namespace minipong::test;

namespace {

Rules helpfulRules() {
    Rules rules = plainRules();
    rules.help = true;
    rules.closedFloor = true;
    return rules;
}

void breakAllBut(Scene& scene, int left) {
    for (int cell = scene.world.bricks.size() - 1; scene.world.bricks.required > left; --cell) {
        if (scene.world.bricks.cells[cell].mustGo()) {
            breakBrick(scene.world, {.cell = cell}, scene.events);
        }
    }
}

} // namespace

TEST_CASE("Only the last ball costs a life, and two that fall together cost one") {
    Scene scene(plainRules(), {levelOf({"dddd"})});
    scene.throwBall({30, 450}, {0, 300});
    scene.addBall({60, 350}, {0, 300});
    scene.addBall({90, 350}, {0, 300});
    scene.run(0.2);
    CHECK(scene.world.balls.size() == 2);
    CHECK(scene.world.players[0].lives == 3);
    scene.run(1);
    CHECK(scene.world.players[0].lives == 2);
    CHECK(awaitsServe(scene.world));
}

TEST_CASE("The game is lost with the last life, unless lives are endless") {
    Rules rules = plainRules();
    rules.lives = GENERATE(2, 0);
    Scene scene(rules, {levelOf({"dddd"})});
    for (int miss = 0; miss < 2; ++miss) {
        scene.throwBall({30, 450}, {0, 300});
        scene.run(0.2);
    }
    CHECK(scene.world.outcome == (rules.lives == 0 ? Outcome::playing : Outcome::lost));
}

TEST_CASE("A lost life ends effects, pickups and pace, but neither moves nor stops the paddle") {
    Scene scene(plainRules(), {levelOf({"dddd"})});
    applyPickup(scene.world, pickupNamed("gun"), 0, scene.events);
    applyPickup(scene.world, pickupNamed("wider"), 0, scene.events);
    dropPickup(scene.world, pickupNamed("life"), {100, 100}, 0);
    scene.world.pace = 1.4;
    scene.throwBall({30, 440}, {0, 300});
    REQUIRE(scene.runUntil(EventKind::lifeLost, 1, kMoveRight));
    const double x = scene.paddle().centre.x;
    CHECK(x > 420);
    CHECK(scene.paddle().length == 120);
    CHECK(scene.world.pace == 1);
    CHECK(scene.world.pickups.empty());
    CHECK(scene.world.players[0].effects.ticksLeft(pickupNamed("gun")) == 0);
    scene.tick(kMoveRight);
    CHECK(scene.paddle().centre.x > x + 300.0 / 240);
}

TEST_CASE("The last brick counts even if the last ball falls in the same step") {
    Rules rules = plainRules();
    rules.lives = 1;
    Scene scene(rules, {levelOf({"*d"})});
    breakBrick(scene.world, {.cell = 0}, scene.events);
    scene.run(0.15 - 1.0 / 240 - 1e-9);
    scene.throwBall({30, 467.5}, {0, 300});
    scene.tick();
    CHECK(scene.world.outcome == Outcome::won);
    CHECK(scene.world.players[0].lives == 1);
}

TEST_CASE("The next level starts clean, with its own rules") {
    Level second = levelOf({"cc"});
    second.rules = {.paddleWidth = 0.5, .turnRate = 5};
    Scene scene(plainRules(), {levelOf({"d"}), second});
    for (const Pickup pickup :
         {pickupNamed("gun"), pickupNamed("split"), pickupNamed("wider"), pickupNamed("darkness")}) {
        applyPickup(scene.world, pickup, 0, scene.events);
    }
    dropPickup(scene.world, pickupNamed("life"), {100, 100}, 0);
    scene.run(0.1, {.fire = true});
    breakBrick(scene.world, {.cell = 0}, scene.events);
    scene.run(1);
    CHECK(scene.world.progress.cleared);
    CHECK(scene.world.levelIndex == 0);

    scene.tick(kServe);
    CHECK(scene.world.levelIndex == 1);
    CHECK(scene.world.bricks.required == 2);
    CHECK(scene.world.balls.size() == 1);
    CHECK(scene.world.pickups.empty());
    CHECK(scene.world.shots.empty());
    CHECK(awaitsServe(scene.world));
    CHECK(scene.world.players[0].effects.running().empty());
    CHECK(scene.paddle().length == 60);
    CHECK(scene.world.rules.turning.rate == 5);
}

TEST_CASE("A level with nothing to destroy is over at once") {
    Scene scene(plainRules(), {levelOf({"E#@."})});
    scene.tick();
    CHECK(scene.world.outcome == Outcome::won);
}

TEST_CASE("The pace goes from over half a field a second to about 0.85 in three minutes") {
    Rules rules{.closedFloor = true, .help = false};
    Scene scene(rules, {levelOf({"d", "E"})});
    scene.tick(kServe);
    CHECK(length(scene.ball().velocity) / 600 == Approx(0.57).margin(0.01));
    scene.run(180);
    CHECK(length(scene.ball().velocity) / 600 == Approx(0.87).margin(0.01));
}

TEST_CASE("Difficulty scales speed, width and lives") {
    Rules rules = plainRules();
    rules.difficulty = Difficulty::easy;
    rules.paddle.width = 100;
    Scene scene(rules, {levelOf({"d"})});
    CHECK(length(scene.ball().velocity) == Approx(340 * 0.8));
    CHECK(scene.paddle().length == 130);
    CHECK(scene.world.players[0].lives == 5);
}

TEST_CASE("Medals go by the level's time") {
    const Level level{.goldSeconds = 50};
    CHECK(medalFor(50.9, level) == Medal::gold);
    CHECK(medalFor(51, level) == Medal::silver);
    CHECK(medalFor(100, level) == Medal::bronze);
    CHECK(medalFor(101, level) == Medal::none);
}

TEST_CASE("The finale starts with the last three bricks, draws the ball in, and ends with lightning") {
    Scene scene(helpfulRules(), {levelOf({"dddddddd", "dddddddd"})});
    breakAllBut(scene, 4);
    CHECK_FALSE(scene.world.progress.finale);
    breakAllBut(scene, 3);
    CHECK(scene.world.progress.finale);

    SECTION("a ball that would miss is drawn in") {
        scene.throwBall({420, 400}, {0, -340});
        scene.run(1.4);
        CHECK(scene.world.bricks.required == 2);
    }
    SECTION("a ball that gets nowhere leaves them to the lightning") {
        scene.throwBall({420, 300}, {340, 0});
        scene.run(7);
        CHECK(scene.world.bricks.required == 3);
        scene.run(16);
        CHECK(scene.count(EventKind::lightning) == 3);
        CHECK(scene.world.outcome == Outcome::won);
        CHECK(scene.world.players[0].lives == 3);
    }
}

TEST_CASE("After a stall the lightning opens the way to sealed bricks") {
    Scene scene(helpfulRules(), {levelOf({"EEEEEEEE", "EddddddE", "EEEE#EEE", "EEEE.EEE"})});
    scene.throwBall({420, 300}, {340, 0});
    scene.run(19.9);
    CHECK(scene.count(EventKind::lightning) == 0);
    scene.run(0.2);
    CHECK(scene.count(EventKind::brickBroken) == 2);
    CHECK_FALSE(scene.brick(2, 4).stands());
    CHECK_FALSE(scene.brick(1, 4).stands());
}

TEST_CASE("No help comes while the ball waits, nor at once in a tiny level") {
    Scene scene(helpfulRules(), {levelOf({"d.d"})});
    scene.run(60);
    CHECK(scene.world.bricks.required == 2);
    CHECK_FALSE(scene.world.progress.finale);
}

TEST_CASE("A ball that is shut in comes back to the paddle at no cost") {
    Rules rules = helpfulRules();
    rules.closedFloor = false;
    Scene scene(rules, {levelOf({"EEEd", "E.E.", "EEE."})});
    scene.throwBall({300, 30}, {300, 100});
    scene.run(12.1);
    CHECK(awaitsServe(scene.world));
    CHECK(scene.world.players[0].lives == 3);
}

TEST_CASE("A generated wall has the settings' bricks, and a miss can cost points") {
    Rules rules = plainRules();
    rules.generated = {.rows = 2, .brickSize = {20, 8}, .gap = 2, .top = 30};
    rules.scoring = {.brick = 1, .paddleHit = 1, .miss = -1, .combo = false};
    rules.ball.ploughs = true;
    Scene scene(rules);
    CHECK(scene.world.bricks.required == 2 * 36);
    CHECK(scene.world.bricks.wall.boundsOf(37) == Rect{27, 40, 20, 8});

    scene.throwBall({37, 100}, {0, -300});
    REQUIRE(scene.runUntil(EventKind::wallHit));
    CHECK(scene.world.players[0].score == 2);
    REQUIRE(scene.runUntil(EventKind::lifeLost));
    CHECK(scene.world.players[0].score == 1);
}
