#include "minipong/game/balls.hpp"
#include "minipong/game/hash.hpp"
#include "minipong/game/modes/match.hpp"
#include "minipong/game/pickups.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

#include <set>

using namespace minipong::test;

namespace {

constexpr std::array kAllSides{Side::bottom, Side::right, Side::left, Side::top};

/// Breakout in a square, played from any side, with one brick in the middle and one in a corner.
Scene breakoutFrom(Side side) {
    Rules rules = plainRules();
    rules.field = {460, 460};
    std::vector<std::string> rows(12, ".....");
    rows.front() = "c....";
    rows.back() = "..d..";
    Scene scene(rules, {levelOf(rows)});
    scene.paddle() = makePaddle(scene.world.rules, side);
    prepareServe(scene.world);
    return scene;
}

/// A match with a paddle on each side.
Scene foursome() {
    Scene scene(plainRules(kPong));
    for (const Side side : {Side::top, Side::bottom}) {
        scene.world.players.push_back({.paddle = makePaddle(scene.world.rules, side)});
    }
    return scene;
}

void flyFor(Scene& scene, double seconds) {
    for (Tick left = scene.world.ticksOf(seconds); left > 0; --left) {
        moveBalls(scene.world, scene.events);
        updateMatch(scene.world, {}, scene.events);
    }
}

} // namespace

TEST_CASE("On any side, a serve leaves into the field, that side alone is open, and a floor closes it") {
    const Side side = GENERATE(from_range(kAllSides));
    Scene scene = breakoutFrom(side);
    scene.run(0.2, kMoveRight);
    scene.tick(kServe);
    CHECK(dot(scene.ball().velocity, forwardOf(side)) > 0);
    CHECK(dot(scene.ball().velocity, laneOf(side)) > -100);

    scene.throwBall({150, 150}, forwardOf(side) * 400);
    CHECK(scene.runUntil(EventKind::wallHit));
    applyPickup(scene.world, pickupNamed("floor"), 0, scene.events);
    CHECK(scene.runUntil(EventKind::wallHit));
    CHECK(scene.world.players[0].lives == 3);
    scene.world.players[0].effects = {};
    CHECK(scene.runUntil(EventKind::lifeLost));
    CHECK(scene.world.players[0].lives == 2);
}

TEST_CASE("On any side, pickups fall towards the paddle, and its gun fires away from it") {
    Scene scene = breakoutFrom(GENERATE(from_range(kAllSides)));
    dropPickup(scene.world, pickupNamed("gun"), {230, 230}, 0);
    REQUIRE(scene.runUntil(EventKind::pickupCaught));
    REQUIRE(scene.runUntil(EventKind::brickBroken, 3, {.fire = true}));
    scene.run(3);
    CHECK(scene.world.shots.empty());
}

TEST_CASE("Among four, each paddle returns the ball, and a goal goes to whoever hit it last") {
    const int hitter = GENERATE(range(0, kMaxPlayers));
    Scene scene = foursome();
    const Paddle& paddle = scene.world.players[hitter].paddle;
    scene.throwBall(paddle.centre + paddle.forward() * 50, paddle.forward() * -400);
    flyFor(scene, 0.2);
    REQUIRE(scene.ball().owner == hitter);
    CHECK(dot(scene.ball().velocity, paddle.forward()) > 0);

    scene.ball().position = {100, 100};
    scene.ball().velocity = paddle.forward() * 400;
    flyFor(scene, 2.5);
    CHECK(scene.world.players[hitter].score == 1);
    CHECK(scene.world.goals() == 1);
}

TEST_CASE("An effect is its catcher's alone, and the hash covers every seat") {
    Scene scene = foursome();
    std::set hashes{hashOf(scene.world)};
    for (int seat = 0; seat < kMaxPlayers; ++seat) {
        CHECK_FALSE(scene.world.players[seat].modifiers().frozen);
        applyPickup(scene.world, pickupNamed("frozen"), seat, scene.events);
        CHECK(scene.world.players[seat].modifiers().frozen);
        CHECK(hashes.insert(hashOf(scene.world)).second);
        ++scene.world.players[seat].score;
        CHECK(hashes.insert(hashOf(scene.world)).second);
        scene.ball().visits.at(seat) = Visit::underway;
        CHECK(hashes.insert(hashOf(scene.world)).second);
    }
}
