#include "minipong/game/boss.hpp"
#include "minipong/game/bricks.hpp"
#include "minipong/game/retune.hpp"

#include "support/catch.hpp"
#include "support/runs.hpp"
#include "support/scene.hpp"
#include "support/scratch.hpp"

#include <fmt/format.h>

using namespace minipong;
using namespace minipong::test;

namespace {

/// Breakout with one perk, which has these members. Its bricks are 40 by 20, and the ball is about to hit the
/// one in row 4 and column 10.
Scene withPerk(const std::string& members, Level level = levelOf(std::vector(5, std::string(20, 'd')))) {
    Problems problems;
    const std::array sources{Source{
        "perks.json",
        fmt::format(R"({{"families": {{"f": {{}}}}, "perks": {{"p": {{"family": "f", "text": "t", {}}}}}}})",
                    members)}};
    Rules rules = plainRules();
    rules.perkBook = settings::readPerks(sources, problems);
    REQUIRE(messagesOf(problems) == "");
    rules.perks = {{"p", 1}};
    Scene scene(rules, {std::move(level)});
    scene.throwBall({420, 115}, {0, -300});
    return scene;
}

int brokenIn(const Scene& scene) {
    return scene.world.bricks.requiredAtStart - scene.world.bricks.required;
}

std::ptrdiff_t sparksIn(const Scene& scene) {
    return std::ranges::count(scene.world.balls, true, &Ball::isSpark);
}

} // namespace

TEST_CASE("Each effect takes the bricks that it says, and its perk gets the credit") {
    const auto [rule, bricks] = GENERATE(table<std::string, int>({
        // 30 pixels of a level are 23 on this field.
        {R"("do": "blast", "amount": 30)", 1},
        {R"("do": "blast", "amount": 60)", 6},
        {R"("do": "lightning", "amount": 7)", 7},
        {R"("do": "burn", "amount": 3)", 3},
        {R"("do": "column", "amount": 10)", 4},
        {R"("do": "row", "amount": 10)", 19},
        {R"("do": "row", "amount": 10, "after": 0.5)", 19},
        {R"("do": "row", "amount": 10, "after": 2)", 0},
        {R"("do": "row", "amount": 10, "chance": 0)", 0},
        {R"("do": "row", "amount": 10, "every": 2)", 0},
        {R"("do": "row", "amount": 10, "balls": 2)", 0},
        {R"("do": "row", "amount": 10, "combo": 2)", 0},
        {R"("do": "shots", "amount": 1)", 1},
    }));
    CAPTURE(rule);
    Scene scene = withPerk(fmt::format(R"("rules": {{"on": "brick", "if": "byBall", {}}})", rule));
    scene.run(0.95);
    CHECK(brokenIn(scene) == 1 + bricks);
    CHECK(scene.world.build.held[0].bricks == bricks);
    CHECK(scene.world.build.held[0].points == 100 * bricks);
}

TEST_CASE("Multipliers multiply each other, and heed their conditions") {
    Scene scene = withPerk(R"("rules": [{"on": "brick", "do": "multiply", "amount": 2},
        {"on": "brick", "if": "direct", "do": "multiply", "amount": 3},
        {"on": "brick", "if": "banked", "do": "multiply", "amount": 5}])");
    scene.run(0.1);
    CHECK(scene.world.players[0].score == 600);
    CHECK(scene.world.build.held[0].points == 300 + 400);

    scene.throwBall({20, 140}, {-300, -300});
    REQUIRE(scene.runUntil(EventKind::brickBroken));
    CHECK(scene.world.players[0].score == 1600);
}

TEST_CASE("Perks that set each other off end within their bounds") {
    const auto [rules, firings] = GENERATE(table<std::string, int>({
        {R"({"on": "blast", "do": "blast", "amount": 1})", kMaxPerkChain},
        {R"({"on": "blast", "do": "blast", "amount": 1, "after": 0.01})", kMaxPerkChain},
        {R"({"on": "blast", "do": "blast", "amount": 1}, {"on": "blast", "do": "blast", "amount": 1})",
         kMaxFirings},
    }));
    Scene scene =
        withPerk(fmt::format(R"("rules": [{{"on": "brick", "do": "blast", "amount": 1}}, {}])", rules));
    scene.run(0.8);
    CHECK(scene.count(EventKind::perkBlast) == firings);
    CHECK(scene.world.build.fuses.empty());
}

TEST_CASE("Small balls are limited, and keep nobody alive") {
    Scene scene = withPerk(R"("rules": {"on": "brick", "do": "sparks", "amount": 50})");
    REQUIRE(scene.runUntil(EventKind::brickBroken));
    CHECK(sparksIn(scene) == kMaxSparks);
    scene.ball().position = {20, 455};
    scene.ball().velocity = {0, 900};
    REQUIRE(scene.runUntil(EventKind::lifeLost, 0.1));
    CHECK(scene.world.players[0].lives == 2);
    CHECK(sparksIn(scene) == 0);
}

TEST_CASE("A net saves one ball") {
    Scene scene = withPerk(R"("rules": {"on": "brick", "do": "net"})");
    REQUIRE(scene.runUntil(EventKind::brickBroken));
    for (const EventKind expected : {EventKind::ballSaved, EventKind::lifeLost}) {
        CHECK(scene.world.players[0].lives == 3);
        scene.throwBall({20, 400}, {0, 300});
        CHECK(scene.runUntil(expected, 0.5));
    }
    CHECK(scene.count(EventKind::ballSaved) == 1);
}

TEST_CASE("Each shell takes one more hit, and power takes several at once") {
    Scene scene = withPerk(R"("boosts": {"shells": 300, "ballPower": 1})");
    CHECK(scene.brick(4, 10).hitsLeft == 4);
    scene.run(0.1);
    CHECK(scene.brick(4, 10).hitsLeft == 2);
}

TEST_CASE("A change of the rules gives and takes perks in mid-game, and a restore goes back on it") {
    Scene scene = withPerk(R"("boosts": {"paddleWidth": [50, 100]})");
    const World before = scene.world;
    CHECK(scene.paddle().length == 180);
    Rules rules = before.baseRules;
    rules.perks["p"] = 2;
    retune(scene.world, rules);
    CHECK(scene.paddle().length == 240);
    rules.perks.clear();
    retune(scene.world, rules);
    CHECK(scene.paddle().length == 120);
    restore(scene.world, before, before.baseRules);
    CHECK(scene.world.rules.paddle.width == 180);
}

TEST_CASE("Perks chip at an open core, and a boss that has been stripped grows back") {
    Level level = levelWith({planOf({400, 40}, {"dddXddd"})});
    level.boss = {{{.hits = 5}}};
    Scene scene = withPerk(R"("boosts": {"bossRegrowth": 4},
        "rules": {"on": "second", "at": "ceiling", "do": "blast", "amount": 1000, "power": 2})",
                           level);
    scene.throwBall({20, 300}, {1, 0});
    REQUIRE(scene.runUntil(EventKind::bossHit, 10));
    CHECK(scene.count(EventKind::perkBlast) >= 2);
    CHECK(scene.world.boss.damage == 1);
    CHECK(scene.count(EventKind::brickGrown) == 0);
    scene.run(0.8);
    CHECK(scene.count(EventKind::brickGrown) == 4);
}
