#include "minipong/game/bricks.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

using namespace minipong::test;

namespace {

/// Rows of 8 cells, under one far brick that keeps the level going.
Scene sceneOf(std::vector<std::string> rows, std::vector<std::string> pickups = {},
              const Rules& rules = plainRules()) {
    rows.insert(rows.begin(), ".......d");
    pickups.insert(pickups.begin(), "........");
    return Scene(rules, {levelOf(rows, pickups)});
}

void hit(Scene& scene, int row, int column, Strike strike = Strike::ordinary) {
    strikeBrick(scene.world, {row * 8 + column, {0, 1}}, strike, scene.events);
}

} // namespace

TEST_CASE("Each brick takes its hits and pays its points when it goes") {
    const auto [symbol, hits, points] = GENERATE(table<char, int, int>({{'d', 1, 100},
                                                                        {'k', 1, 100},
                                                                        {'F', 1, 100},
                                                                        {'a', 1, 100},
                                                                        {'b', 2, 200},
                                                                        {'c', 3, 300},
                                                                        {'v', 4, 400},
                                                                        {'x', 1, 200},
                                                                        {'y', 2, 400},
                                                                        {'z', 3, 600},
                                                                        {'*', 1, 200},
                                                                        {'!', 1, 200}}));
    Scene scene = sceneOf({std::string(1, symbol) + "......."});
    CAPTURE(symbol);
    CHECK(scene.world.bricks.required == 2);
    for (int left = hits; left > 0; --left) {
        CHECK(scene.brick(1, 0).hitsLeft == left);
        CHECK(scene.world.players[0].score == 0);
        hit(scene, 1, 0);
    }
    CHECK_FALSE(scene.brick(1, 0).stands());
    CHECK(scene.world.players[0].score == points);
}

TEST_CASE("Walls need not go, and only a plough breaks two of the three") {
    Scene scene = sceneOf({"#@E....."});
    CHECK(scene.world.bricks.required == 1);
    for (int column = 0; column < 3; ++column) {
        hit(scene, 1, column);
        hit(scene, 1, column, Strike::explosive);
        CHECK(scene.brick(1, column).stands());
        hit(scene, 1, column, Strike::plough);
        CHECK(scene.brick(1, column).stands() == (column == 2));
    }
    CHECK(scene.world.players[0].score == 2000);
}

TEST_CASE("A chaos wall sends the ball off at random, at its speed") {
    Scene scene = sceneOf({"@@@@@@@."});
    std::vector<double> sideways;
    for (int shot = 0; shot < 20; ++shot) {
        scene.throwBall({350, 80}, {0, -300});
        REQUIRE(scene.runUntil(EventKind::brickResisted));
        CHECK(scene.ball().velocity.y > 0);
        CHECK(length(scene.ball().velocity) == Approx(300));
        sideways.push_back(scene.ball().velocity.x);
    }
    CHECK(std::ranges::min(sideways) < -100);
    CHECK(std::ranges::max(sideways) > 100);
}

TEST_CASE("An invisible brick shows from its first hit") {
    Scene scene = sceneOf({"v......."});
    CHECK(scene.brick(1, 0).isHidden());
    hit(scene, 1, 0);
    CHECK_FALSE(scene.brick(1, 0).isHidden());
}

TEST_CASE("A healing brick gains a hit every four seconds from the start, and a hit restarts the wait") {
    Scene scene = sceneOf({"xz......"});
    scene.run(3.9);
    CHECK(scene.brick(1, 0).hitsLeft == 1);
    hit(scene, 1, 1);
    scene.run(0.2);
    CHECK(scene.brick(1, 0).hitsLeft == 2);
    scene.run(3);
    hit(scene, 1, 1);
    scene.run(3.9);
    CHECK(scene.brick(1, 1).hitsLeft == 1);
    scene.run(20);
    CHECK(scene.brick(1, 0).hitsLeft == 3);
    CHECK(scene.brick(1, 1).hitsLeft == 3);
}

TEST_CASE("An explosion takes its neighbours 150 ms later, spares walls, and goes on in a chain") {
    Scene scene = sceneOf({"c#v.d...", "E**dd...", "z@......"}, {"+......."});
    hit(scene, 2, 1);
    scene.run(0.14);
    CHECK(scene.brick(1, 0).stands());
    scene.run(0.02);
    for (const auto& [row, column] : {std::pair{1, 0}, {1, 2}, {2, 2}, {3, 0}}) {
        CHECK_FALSE(scene.brick(row, column).stands());
    }
    CHECK(scene.brick(1, 1).stands());
    CHECK(scene.brick(2, 0).stands());
    CHECK(scene.brick(3, 1).stands());
    CHECK(scene.world.pickups.size() == 1);
    CHECK(scene.brick(2, 3).stands());
    scene.run(0.15);
    CHECK_FALSE(scene.brick(2, 3).stands());
    CHECK(scene.brick(2, 4).stands());
}

TEST_CASE("A growing brick fills the empty cells around it, below the grid too, but not where a ball is") {
    Scene scene = sceneOf({"E.......", ".!......"}, {"........", "l......."});
    scene.throwBall({250, 50}, {});
    hit(scene, 2, 1);
    CHECK(scene.count(EventKind::brickGrown) == 6);
    CHECK(scene.world.bricks.required == 7);
    CHECK_FALSE(scene.brick(2, 1).stands());
    CHECK_FALSE(scene.brick(2, 2).stands());
    CHECK(scene.brick(3, 1).type().kind == brickTypeOf('F').kind);

    hit(scene, 2, 0);
    REQUIRE(scene.world.pickups.size() == 1);
    CHECK(scene.world.pickups[0].pickup == pickupNamed("life"));
}

TEST_CASE("A blast makes a growing brick grow, but an explosive ball's own hit does not") {
    Scene scene = sceneOf({"*!...!.."});
    hit(scene, 1, 5, Strike::explosive);
    scene.run(0.2);
    CHECK(scene.count(EventKind::brickGrown) == 0);
    hit(scene, 1, 0);
    scene.run(0.2);
    CHECK(scene.count(EventKind::brickGrown) == 8);
}

TEST_CASE("Difficulty scales the points, but not those of grown bricks") {
    Rules rules = plainRules();
    rules.difficulty = Difficulty::hard;
    Scene scene = sceneOf({"dF......"}, {}, rules);
    hit(scene, 1, 0);
    hit(scene, 1, 1);
    CHECK(scene.world.players[0].score == 150 + 100);
}

TEST_CASE("The combo grows with every third brick, and a paddle hit ends it") {
    Rules rules = plainRules();
    rules.scoring.combo = true;
    Scene scene = sceneOf({"dddddddd"}, {}, rules);
    for (int column = 0; column < 7; ++column) {
        hit(scene, 1, column);
    }
    CHECK(scene.world.players[0].score == 3 * 100 + 3 * 200 + 300);
    scene.throwBall({400, 380}, {0, 300});
    REQUIRE(scene.runUntil(EventKind::paddleHit));
    CHECK(comboOf(scene.world, 0) == 1);
}
