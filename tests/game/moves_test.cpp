#include "minipong/game/moves.hpp"
#include "minipong/game/pickups.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

using namespace minipong;
using namespace minipong::test;

namespace {

constexpr PlayerInput kButton{.fire = true};

/// A ball that falls on the middle of the paddle in a second, below a column of strong bricks.
Scene beforeReturn(const Rules& rules = plainRules()) {
    Scene scene(rules, {levelOf({"dcd", ".c.", ".c.", ".c.", ".c."})});
    scene.throwBall({400, scene.paddle().bounds().y - 8 - 300}, {0, 300});
    return scene;
}

/// Taps the button at each of these times before the ball lands, and plays until it has.
void tapBeforeLanding(Scene& scene, std::initializer_list<double> times) {
    for (const double seconds : times) {
        scene.run(1 - seconds - scene.world.secondsOf(scene.world.tick));
        scene.tick(kButton);
    }
    REQUIRE(scene.runUntil(EventKind::paddleHit));
}

} // namespace

TEST_CASE("Only a press in the last 0.12 s smashes") {
    const double early = GENERATE(0.02, 0.11, 0.13, 0.5);
    Scene scene = beforeReturn();
    tapBeforeLanding(scene, {early});
    CHECK(length(scene.ball().velocity) == Approx(early < 0.12 ? 400 : 300));
    CHECK(scene.count(EventKind::smashMissed) == (early == 0.13 ? 1 : 0));
}

TEST_CASE("A smash goes through three bricks, and the ball comes back at its pace") {
    Scene scene = beforeReturn();
    tapBeforeLanding(scene, {0.05});
    REQUIRE(scene.runUntil(EventKind::brickDamaged));
    CHECK(scene.count(EventKind::brickBroken) == 3);
    CHECK(scene.ball().velocity.y == Approx(300));
}

TEST_CASE("An early press blocks the next for 0.4 s, so hammering never smashes") {
    Scene blocked = beforeReturn();
    tapBeforeLanding(blocked, {0.4, 0.05});
    CHECK_FALSE(blocked.ball().smashed);

    Scene hammered = beforeReturn();
    tapBeforeLanding(hammered, {0.8, 0.65, 0.5, 0.35, 0.2, 0.05});
    CHECK_FALSE(hammered.ball().smashed);

    Scene recovered = beforeReturn();
    tapBeforeLanding(recovered, {0.5, 0.05});
    CHECK(recovered.ball().smashed);
}

TEST_CASE("Each move can be turned off") {
    Rules rules = plainRules();
    rules.paddle.smash = rules.paddle.pull = false;
    Scene scene = beforeReturn(rules);
    tapBeforeLanding(scene, {0.05});
    CHECK_FALSE(scene.ball().smashed);

    scene.throwBall({100, 400}, {0, -100});
    scene.run(1, kButton);
    CHECK(scene.ball().position.x == 100);
}

TEST_CASE("The pull bends a ball to the paddle's column at its own speed, and draws only good pickups") {
    Scene scene(plainRules(), {levelOf({"d..............d"})});
    scene.throwBall({250, 400}, {0, -200});
    dropPickup(scene.world, pickupNamed("wider"), {100, 50}, 0);
    dropPickup(scene.world, pickupNamed("narrower"), {100, 50}, 0);
    scene.run(1.9, kButton);
    CHECK(scene.ball().position.x == Approx(400).margin(15));
    CHECK(length(scene.ball().velocity) == Approx(200));
    CHECK(scene.world.pickups.at(0).position.x == Approx(400));
    CHECK(scene.world.pickups.at(1).position.x == 100);
}

TEST_CASE("The pull lasts two seconds, ten bricks fill it, and the gun takes its place") {
    Scene scene(plainRules(), {levelOf({"d..............d"})});
    scene.throwBall({400, 400}, {0, -20});
    Player& player = scene.world.players[0];
    scene.run(2.1, kButton);
    CHECK(isPulling(scene.world, player));
    scene.run(0.1, kButton);
    CHECK_FALSE(isPulling(scene.world, player));

    for (int brick = 0; brick < 10; ++brick) {
        CHECK(player.pullSpent > 0);
        chargePull(player);
    }
    CHECK(player.pullSpent == 0);

    applyPickup(scene.world, pickupNamed("gun"), 0, scene.events);
    scene.run(1, kButton);
    CHECK(player.pullSpent == 0);
    CHECK(scene.count(EventKind::shotFired) > 0);
}

TEST_CASE("Something good falls after ten seconds in which one ball did little") {
    const bool help = GENERATE(true, false);
    const int balls = GENERATE(1, 2);
    Rules rules = plainRules();
    rules.help = help;
    Scene scene(rules, {levelOf({"dddddddd"})});
    scene.throwBall({400, 300}, {5, 0});
    if (balls == 2) {
        scene.addBall({300, 300}, {5, 0});
    }
    scene.run(9.9);
    CHECK(scene.world.pickups.empty());
    scene.run(0.2);
    REQUIRE(scene.world.pickups.size() == (help && balls == 1 ? 1U : 0U));
    CHECK(std::ranges::none_of(scene.world.pickups,
                               [](const FallingPickup& gift) { return typeOf(gift.pickup).bad; }));
}

TEST_CASE("A target scores more with a smash, and another takes its place") {
    const bool smashed = GENERATE(false, true);
    Scene scene(defaultRulesOf(kMiniPong));
    scene.tick();
    const Target target = scene.world.targets.at(0);
    scene.throwBall(target.position + Vec2{0, 45}, {0, -300});
    scene.ball().smashed = smashed;
    REQUIRE(scene.runUntil(EventKind::targetHit));
    CHECK(scene.world.players[0].score == (smashed ? 15 : 3));
    CHECK(scene.world.targets.size() == 3);
    CHECK(std::ranges::count(scene.world.targets, target) == 0);
}
