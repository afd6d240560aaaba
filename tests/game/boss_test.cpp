#include "minipong/game/attacks.hpp"
#include "minipong/game/boss.hpp"
#include "minipong/game/landing.hpp"
#include "minipong/game/parts.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

using namespace minipong;
using namespace minipong::test;

namespace {

/// A core at (400, 100), locked by a switch in the second of its two phases.
Scene fight(const BossPhase& phase = {.hits = 2}, Rules rules = plannedRules()) {
    PartPlan key = planOf({100, 100}, {"+"});
    key.phases = {2};
    PartPlan scales = planOf({600, 100}, {"dL"});
    scales.phases = {1};
    Level level = levelWith({planOf({400, 100}, {"X*"}), key, scales});
    level.boss = {{phase, phase}};
    Scene scene(rules, {level, level});
    scene.run(5);
    scene.throwBall({700, 300}, {0, -1});
    return scene;
}

bool strike(Scene& scene, int part, bool smashed = false) {
    const bool harmed = strikeBrick(
        scene.world,
        {.cell = scene.world.parts[part].grid.first, .cause = {Facts().add(Fact::smashed, smashed)}},
        Strike::plough, scene.events);
    scene.tick();
    return harmed;
}

} // namespace

TEST_CASE("A boss goes through its phases, dies, and gives the lives back") {
    Scene scene = fight();
    World& world = scene.world;
    world.players[0].lives = 1;
    CHECK(healthOf(world) == 1);
    CHECK(strike(scene, 0));
    CHECK_FALSE(strike(scene, 0));
    CHECK(healthOf(world) == 0.75);

    scene.run(0.7);
    CHECK(strike(scene, 0));
    CHECK(world.boss.phase == 2);
    CHECK(scene.count(EventKind::brickFell) == 2);
    scene.run(2);
    CHECK_FALSE(strike(scene, 0));
    CHECK(strike(scene, 1));
    CHECK(strike(scene, 0, true));
    CHECK(healthOf(world) == 0);

    scene.throwBall({50, 550}, {0, 400});
    REQUIRE(scene.runUntil(EventKind::levelCleared));
    CHECK(scene.count(EventKind::lifeLost) == 0);
    CHECK(world.players[0].lives == 3);
    scene.tick(kServe);
    CHECK(healthOf(world) == 1);
}

TEST_CASE("Neither blasts nor lightning harm a boss") {
    Rules rules = plannedRules();
    rules.help = true;
    Scene scene = fight({}, rules);
    breakBrick(scene.world, {.cell = scene.world.parts[0].grid.first + 1}, scene.events);
    for (int second = 0; second < 60; ++second) {
        scene.throwBall({700, 300}, {0, -1});
        scene.world.pickups.clear();
        scene.run(1);
    }
    CHECK(scene.count(EventKind::lightning) == 0);
    CHECK(healthOf(scene.world) == 1);
    CHECK(scene.world.outcome == Outcome::playing);
}

TEST_CASE("An attack is announced, and hinders only a paddle that stays") {
    const bool stays = GENERATE(true, false);
    Scene scene = fight({.attack = pickupNamed("heavy"), .every = 2});
    REQUIRE(scene.runUntil(EventKind::attackAnnounced));
    const Tick announced = scene.world.tick;
    REQUIRE(scene.runUntil(EventKind::attackEnded, 5, stays ? PlayerInput{} : kMoveLeft));
    CHECK(scene.world.secondsOf(scene.world.tick - announced) == Approx(kAttackSeconds).margin(0.01));
    CHECK(scene.world.players[0].modifiers().heavy == stays);
}

TEST_CASE("A player who dodges with the keys alone loses no ball to an attack, and is never hit") {
    Random random{7};
    for (int trial = 0; trial < 150; ++trial) {
        CAPTURE(trial);
        Scene scene = fight({.attack = pickupNamed("frozen"), .every = 2, .width = random.within({10, 160})});
        scene.paddle().centre.x = random.within({60, 740});
        REQUIRE(scene.runUntil(EventKind::attackAnnounced));
        const double seconds = random.within({1.2, 2.6});
        scene.throwBall({std::clamp(scene.paddle().centre.x + random.within({-250, 250}), 30.0, 770.0),
                         550 - 150 * seconds},
                        {0, 150});
        for (int tick = 0; tick < 240 * 3 && scene.count(EventKind::paddleHit) == 0; ++tick) {
            const std::optional<Landing> landing = nextLanding(scene.world, scene.paddle());
            const double target = clearOfAttacks(scene.world, 0, landing ? landing->position : 400,
                                                 std::min(landing ? landing->seconds : 0, 0.7));
            scene.tick(steerTowards(scene.world, scene.paddle(), target, 1, false));
        }
        CHECK(scene.count(EventKind::paddleHit) == 1);
        CHECK(scene.count(EventKind::pickupCaught) == 0);
    }
}
