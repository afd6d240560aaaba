#include "minipong/game/bricks.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/game/retune.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

using namespace minipong;
using namespace minipong::test;

namespace {

Scene sceneWith(std::vector<PartPlan> parts) {
    return Scene(plannedRules(), {levelWith(std::move(parts))});
}

bool standsAt(const Scene& scene, int part, Vec2 place) {
    return length(scene.world.partStates.at(part).pose.position - place) < 1e-3;
}

/// Breaks the brick of a part, counted row by row, and lets that take effect.
void knockOut(Scene& scene, int part, int index) {
    breakBrick(scene.world, {.cell = scene.world.parts.at(part).grid.first + index}, scene.events);
    scene.run(0.2);
}

std::string symbolsOf(const Scene& scene, int part) {
    std::string symbols;
    const BrickGrid& grid = scene.world.parts.at(part).grid;
    for (int cell = grid.first; cell < grid.end(); ++cell) {
        symbols += scene.world.bricks.cells[cell].symbol;
    }
    return symbols;
}

} // namespace

TEST_CASE("Each motion puts a part where it says, a quarter of the way through") {
    const auto [motion, shift, degrees] = GENERATE(table<Motion, Vec2, double>({
        {{.slide = {50, 10}}, {50, 10}, 0},
        {{.bob = 20}, {0, 20}, 0},
        {{.orbit = {60, 30}}, {0, 30}, 0},
        {{.path = {{0, 0}, {70, 5}, {0, 90}, {-70, 0}}}, {70, 5}, 0},
        {{.swing = 25}, {}, 25},
        {{.spin = -40}, {}, -40},
        {{.slide = {50, 0}, .start = 0.5}, {-50, 0}, 0},
    }));
    PartPlan part = planOf({400, 200}, {"d"});
    part.motion = {motion};
    Scene scene = sceneWith({part});
    scene.run(1);
    CHECK(standsAt(scene, 0, Vec2{400, 200} + shift));
    CHECK(scene.world.partStates[0].pose.degrees == Approx(degrees).margin(1e-6));
}

TEST_CASE("A part carries those that are on it, in rings, chains and mirror images") {
    PartPlan hub = planOf({300, 200});
    hub.motion = {{.spin = 90}};
    PartPlan arm = planOf({100, 0}, {"de"});
    arm.parent = 0;

    SECTION("a ring") {
        arm.copies = {.count = 4, .turn = 90, .colour = 1};
        arm.upright = true;
        Scene scene = sceneWith({hub, arm});
        scene.run(1);
        CHECK(standsAt(scene, 1, {300, 300}));
        CHECK(standsAt(scene, 2, {200, 200}));
        CHECK(scene.world.partStates[1].pose.degrees == 0);
        CHECK(symbolsOf(scene, 4) == "gh");
        CHECK(scene.world.bricks.required == scene.world.level()->requiredCount());
    }
    SECTION("a chain") {
        arm.copies = {.count = 3, .shift = {40, 0}, .turn = 90, .chain = true};
        CHECK(standsAt(sceneWith({hub, arm}), 3, {440, 240}));
    }
    SECTION("a mirror image") {
        hub.mirror = true;
        Scene scene = sceneWith({hub, arm});
        CHECK(standsAt(scene, 3, {400, 200}));
        CHECK(symbolsOf(scene, 3) == "ed");
        scene.run(1);
        CHECK(standsAt(scene, 3, {500, 300}));
    }
}

TEST_CASE("Parts are stretched with the field") {
    Scene scene = sceneWith({planOf({200, 100}, {"d"})});
    Rules rules = scene.world.baseRules;
    rules.field = {400, 1200};
    retune(scene.world, rules);
    CHECK(standsAt(scene, 0, {100, 200}));
    CHECK(scene.world.parts[0].grid.pitch == Vec2{16, 48});
}

TEST_CASE("A ball bounces off a turned brick by its real face") {
    PartPlan part = planOf({400, 200}, {"LLLLL"});
    part.angle = 45;
    Scene scene = sceneWith({part});
    scene.throwBall({400, 400}, {0, -300});
    REQUIRE(scene.runUntil(EventKind::brickResisted));
    CHECK(scene.ball().velocity.x == Approx(-300));
}

TEST_CASE("A bumper kicks the ball for a moment") {
    PartPlan bumper = planOf({400, 100}, {"o"});
    bumper.round = true;
    Scene scene = sceneWith({bumper});
    scene.throwBall({400, 200}, {0, -200});
    REQUIRE(scene.runUntil(EventKind::bumped));
    CHECK(scene.ball().velocity.y > 260);
    scene.run(1.5);
    CHECK(scene.ball().velocity.y == Approx(200).margin(1));
}

TEST_CASE("What loses its hold falls, and counts as broken") {
    PartPlan vine = planOf({400, 0}, {".|.", ".|.", "dLd"});
    vine.pivot = Vec2{1.5, 0};
    vine.hangs = true;
    PartPlan fruit = planOf({32, 80}, {"ee"});
    fruit.parent = 0;
    fruit.hangs = true;
    Scene scene = sceneWith({vine, fruit});

    knockOut(scene, 0, 6);
    CHECK(scene.count(EventKind::brickFell) == 0);
    knockOut(scene, 0, 4);
    CHECK(symbolsOf(scene, 0) == ".........");
    CHECK(symbolsOf(scene, 1) == "..");
    CHECK(scene.world.players[0].score == 600);
}

TEST_CASE("A stalk withers only once its load has gone") {
    PartPlan fruit = planOf({0, 24}, {"ee"});
    fruit.parent = 0;
    fruit.hangs = true;
    fruit.pivot = Vec2{0, 0};
    Scene scene = sceneWith({planOf({400, 20}, {"|"}), fruit});
    knockOut(scene, 1, 1);
    CHECK(symbolsOf(scene, 0) == "|");
    knockOut(scene, 1, 0);
    CHECK(symbolsOf(scene, 0) == ".");
}

TEST_CASE("A growing part fills its gaps until it tires") {
    PartPlan bush = planOf({400, 100}, {"def"});
    bush.grows = 1;
    Scene scene = sceneWith({bush});
    scene.throwBall({100, 400}, {1, 0});
    for (int round = 0; round < 3; ++round) {
        knockOut(scene, 0, 2);
        scene.run(1);
        CHECK(symbolsOf(scene, 0) == "def");
    }
    knockOut(scene, 0, 2);
    scene.run(2);
    CHECK(symbolsOf(scene, 0) == "de.");
}

TEST_CASE("A gate opens with the switches of its part, or else with all") {
    Scene scene =
        sceneWith({planOf({200, 100}, {"+=+"}), planOf({400, 100}, {"="}), planOf({600, 100}, {"+"})});
    knockOut(scene, 0, 0);
    CHECK(symbolsOf(scene, 0) == ".=+");
    knockOut(scene, 0, 2);
    CHECK(symbolsOf(scene, 0) + symbolsOf(scene, 1) == "...=");
    knockOut(scene, 2, 0);
    CHECK(symbolsOf(scene, 1) == ".");
}

TEST_CASE("A blast reaches the near bricks of other parts") {
    Scene scene = sceneWith({planOf({200, 100}, {"*"}), planOf({264, 100}, {"ddd"})});
    knockOut(scene, 0, 0);
    CHECK(symbolsOf(scene, 1) == ".dd");
}

TEST_CASE("Currents and wells bend a ball and leave its speed") {
    PartPlan gadget = planOf({450, 250});
    gadget.size = {300, 300};
    if (GENERATE(true, false)) {
        gadget.current = {300, 0};
    } else {
        gadget.well = 500;
    }
    Scene scene = sceneWith({gadget});
    scene.throwBall({400, 500}, {0, -300});
    scene.run(0.3);
    CHECK(scene.ball().velocity.x == 0);
    scene.run(0.6);
    CHECK(scene.ball().velocity.x > 50);
    CHECK(length(scene.ball().velocity) == Approx(300));
}

TEST_CASE("No well holds a ball for good") {
    PartPlan well = planOf({400, 250});
    well.size = {500, 500};
    well.well = 5000;
    Scene scene = sceneWith({well});
    scene.throwBall({400, 300}, {200, 0});
    CHECK_FALSE(scene.runUntil(EventKind::wallHit, 4));
    scene.run(2.5);
    CHECK(length(scene.ball().position - well.at) > 150);
}

TEST_CASE("A portal passes a ball on once, on the same course, at any speed") {
    const double speed = GENERATE(200.0, 30'000.0);
    PartPlan portal = planOf({150, 300});
    portal.portal = 1;
    portal.mirror = true;
    Scene scene = sceneWith({portal});
    scene.throwBall({150, 370}, {0, -speed});
    REQUIRE(scene.runUntil(EventKind::teleported));
    CHECK(scene.ball().position == Vec2{650, 300});
    CHECK(scene.ball().velocity.y == Approx(-speed));
    REQUIRE(scene.runUntil(EventKind::wallHit));
    CHECK(scene.count(EventKind::teleported) == 2);
}

TEST_CASE("A portal takes in what comes within its radius") {
    PartPlan portal = planOf({150, 300});
    portal.portal = 1;
    portal.mirror = true;
    portal.radius = GENERATE(24, 70);
    Scene scene = sceneWith({portal});
    scene.throwBall({210, 450}, {0, -300});
    scene.run(1);
    CHECK((scene.count(EventKind::teleported) > 0) == (portal.radius == 70));
}

TEST_CASE("A shy part flees from a ball, and comes back") {
    PartPlan fish = planOf({400, 200}, {"d"});
    fish.shy = 90;
    Scene scene = sceneWith({fish});
    scene.throwBall({350, 200}, {0, 1});
    scene.run(0.5);
    CHECK(scene.world.partStates[0].pose.position.x > 430);
    scene.throwBall({100, 400}, {0, 1});
    scene.run(6);
    CHECK(standsAt(scene, 0, {400, 200}));
}

TEST_CASE("A timed level costs no life, and ends when its time is up") {
    Level level = levelOf({"d......."});
    level.rules.timeLimit = 5;
    Scene scene(plainRules(), {level});
    scene.throwBall({700, 400}, {0, 300});
    REQUIRE(scene.runUntil(EventKind::lifeLost));
    CHECK(scene.world.players[0].lives == 3);
    scene.throwBall({700, 300}, {1, 0});
    REQUIRE(scene.runUntil(EventKind::gameWon, 6));
    CHECK(scene.world.progress.clock == scene.world.ticksOf(5));
}
