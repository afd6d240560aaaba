#include "minipong/game/bricks.hpp"
#include "minipong/game/collision.hpp"
#include "minipong/game/pickups.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

#include <set>

using namespace minipong::test;

namespace {

/// On a field of 560 by 460 sizes and speeds are unscaled: bricks are 70 by 20.
struct Pickups : Scene {
    explicit Pickups(const std::vector<std::string>& rows = {"cccccccc", "cccccccc"},
                     Difficulty difficulty = Difficulty::normal)
        : Scene(rulesAt(difficulty), {levelOf(rows)}) {}

    static Rules rulesAt(Difficulty difficulty) {
        Rules rules = plainRules();
        rules.field.x = 560;
        rules.difficulty = difficulty;
        return rules;
    }

    void give(Pickup pickup) { applyPickup(world, pickup, 0, events); }
    double secondsLeft(Pickup pickup) const {
        return world.secondsOf(world.players[0].effects.ticksLeft(pickup));
    }
};

} // namespace

TEST_CASE("Each pickup has a symbol and an id of its own, and one with a time modifies something") {
    REQUIRE(pickupTypes().size() >= kFirstReleasePickups);
    for (const PickupType& type : pickupTypes()) {
        CAPTURE(type.id);
        CHECK(pickupWithSymbol(type.symbol) == pickupOf(type));
        CHECK(pickupWithId(type.id) == pickupOf(type));
        CHECK((type.seconds > 0) == (type.modify != nullptr));
    }
}

TEST_CASE("A pickup falls at 50 px/s, and acts only if it touches the paddle") {
    Pickups scene;
    dropPickup(scene.world, pickupNamed("points200"), {280, 300}, 0);
    dropPickup(scene.world, pickupNamed("points500"), {30, 300}, 0);
    scene.run(1);
    CHECK(scene.world.pickups.at(0).position.y == Approx(350));
    scene.run(3);
    CHECK(scene.world.players[0].score == 200);
    CHECK(scene.world.pickups.empty());
}

TEST_CASE("Point pickups pay their points") {
    const auto [symbol, points] = GENERATE(
        table<char, int>({{'0', 200}, {'1', 500}, {'2', 1000}, {'3', 2000}, {'4', 5000}, {'5', 10'000}}));
    Pickups scene;
    scene.give(*pickupWithSymbol(symbol));
    CHECK(scene.world.players[0].score == points);
}

TEST_CASE("Timed pickups last their time, and add up, but for the freeze") {
    const auto [symbol, seconds] = GENERATE(table<char, double>({{'g', 20},
                                                                 {'s', 20},
                                                                 {'m', 5},
                                                                 {'*', 10},
                                                                 {'W', 10},
                                                                 {'w', 11},
                                                                 {'p', 5},
                                                                 {'<', 20},
                                                                 {'>', 20},
                                                                 {'f', 1},
                                                                 {'d', 20},
                                                                 {'c', 10},
                                                                 {'~', 20},
                                                                 {'}', 20},
                                                                 {'{', 20}}));
    const Pickup pickup = *pickupWithSymbol(symbol);
    Pickups scene;
    scene.give(pickup);
    scene.run(0.5);
    CHECK(scene.secondsLeft(pickup) == seconds - 0.5);
    scene.give(pickup);
    CHECK(scene.secondsLeft(pickup) == (pickup == pickupNamed("frozen") ? 1 : 2 * seconds - 0.5));
    scene.run(2 * seconds);
    CHECK(scene.world.players[0].effects.ticksLeft(pickup) == 0);
}

TEST_CASE("Within a group the newest effect ends the others") {
    const auto [older, newer] = GENERATE(table<char, char>(
        {{'m', '*'}, {'*', 'W'}, {'W', 'm'}, {'<', '>'}, {'>', '<'}, {'{', '}'}, {'}', '{'}}));
    Pickups scene;
    scene.give(pickupNamed("gun"));
    scene.give(*pickupWithSymbol(older));
    scene.give(*pickupWithSymbol(newer));
    CHECK(scene.world.players[0].effects.ticksLeft(*pickupWithSymbol(older)) == 0);
    CHECK(scene.world.players[0].effects.ticksLeft(*pickupWithSymbol(newer)) > 0);
    CHECK(scene.world.players[0].effects.ticksLeft(pickupNamed("gun")) > 0);
}

TEST_CASE("A gold rush makes every brick drop 1000 points") {
    Pickups scene;
    scene.give(pickupNamed("goldRush"));
    breakBrick(scene.world, {.cell = 0}, scene.events);
    CHECK(scene.world.pickups.at(0).pickup == pickupNamed("points1000"));
}

TEST_CASE("The paddle grows and shrinks by 18 px, within limits, and stays in the field") {
    Pickups scene;
    scene.run(1, kMoveLeft);
    scene.give(pickupNamed("wider"));
    CHECK(scene.paddle().length == 138);
    CHECK(scene.paddle().bounds().x == 0);
    for (const auto& [pickup, limit] :
         {std::pair{pickupNamed("wider"), 240}, {pickupNamed("narrower"), 60}}) {
        for (int caught = 0; caught < 20; ++caught) {
            scene.give(pickup);
        }
        CHECK(scene.paddle().length == limit);
    }
}

TEST_CASE("Extra lives stop at three above the start") {
    Pickups scene;
    for (const int lives : {4, 5, 6, 6}) {
        scene.give(pickupNamed("life"));
        CHECK(scene.world.players[0].lives == lives);
    }
}

TEST_CASE("An extra ball leaves the paddle, and a split makes three of each") {
    Pickups scene;
    scene.throwBall({100, 200}, {0, -300});
    scene.give(pickupNamed("extraBall"));
    REQUIRE(scene.world.balls.size() == 2);
    CHECK(scene.world.balls[1].flies());
    CHECK(scene.world.balls[1].velocity.y < 0);
    CHECK(scene.world.balls[1].position.y > 400);
    scene.give(pickupNamed("split"));
    REQUIRE(scene.world.balls.size() == 6);
    CHECK(scene.world.balls[2].velocity.x == Approx(-scene.world.balls[3].velocity.x));
    CHECK(length(scene.world.balls[2].velocity) == Approx(300));
}

TEST_CASE("A sticky paddle holds the ball until it is served or the effect ends") {
    Pickups scene;
    scene.give(pickupNamed("sticky"));
    scene.throwBall({310, 380}, {0, 300});
    REQUIRE(scene.runUntil(EventKind::paddleHit));
    scene.run(0.2, kMoveLeft);
    CHECK(scene.ball().position.x == Approx(scene.paddle().centre.x + 30));
    SECTION("served") {
        scene.tick(kServe);
    }
    SECTION("run out") {
        REQUIRE(scene.runUntil(EventKind::served, 20));
    }
    CHECK(scene.ball().flies());
    CHECK(scene.ball().velocity.y < 0);
    CHECK(scene.ball().velocity.x > 0);
}

TEST_CASE("An energy ball goes through all but bedrock") {
    Pickups scene({"dEEEEEEd", "########", "cccccccc"});
    scene.give(pickupNamed("energyBall"));
    scene.throwBall({245, 100}, {0, -300});
    REQUIRE(scene.runUntil(EventKind::brickResisted));
    CHECK(scene.count(EventKind::brickBroken) == 2);
    CHECK(scene.ball().velocity == Vec2{0, 300});
}

TEST_CASE("An explosive ball blows up the brick that it hits") {
    Pickups scene;
    scene.give(pickupNamed("explosiveBall"));
    scene.throwBall({245, 100}, {0, -300});
    scene.run(0.5);
    CHECK(scene.count(EventKind::brickBroken) == 6);
}

TEST_CASE("A weak ball fails in four hits of ten") {
    Pickups scene;
    scene.give(pickupNamed("weakBall"));
    int failures = 0;
    for (int strike = 0; strike < 2000; ++strike) {
        failures += strikeOfBall(scene.world, 0) == Strike::weak ? 1 : 0;
    }
    CHECK(failures == Approx(800).margin(60));
    CHECK_FALSE(strikeBrick(scene.world, {.cell = 0}, Strike::weak, scene.events));
}

TEST_CASE("The floor returns a ball that the paddle missed") {
    Pickups scene;
    scene.give(pickupNamed("floor"));
    scene.throwBall({30, 400}, {0, 300});
    scene.run(0.5);
    CHECK(scene.ball().velocity.y < 0);
    CHECK(scene.world.players[0].lives == 3);
}

TEST_CASE("The gun fires every 150 ms while the key is held, and a shot on a seam hits both bricks") {
    Pickups scene;
    scene.run(0.3, {.fire = true});
    scene.give(pickupNamed("gun"));
    scene.run(0.3);
    CHECK(scene.world.shots.empty());
    scene.run(0.29, {.fire = true});
    REQUIRE(scene.world.shots.size() == 2);
    CHECK(scene.world.shots[1].position.y - scene.world.shots[0].position.y == Approx(200 * 0.15));
    scene.run(3);
    CHECK(scene.brick(1, 3).hitsLeft == 1);
    CHECK(scene.brick(1, 4).hitsLeft == 1);
    CHECK(scene.count(EventKind::brickDamaged) == 4);
}

TEST_CASE("Slow and fast set the ball's speed while they last") {
    const auto [pickup, factor] =
        GENERATE(table<Pickup, double>({{pickupNamed("slow"), 0.8}, {pickupNamed("fast"), 1.55}}));
    Pickups scene;
    scene.throwBall({100, 200}, {300, 0});
    scene.give(pickup);
    scene.run(5);
    CHECK(length(scene.ball().velocity) == Approx(300 * factor));
    scene.run(20);
    CHECK(length(scene.ball().velocity) == Approx(300));
}

TEST_CASE("A frozen paddle does not move") {
    Pickups scene;
    scene.give(pickupNamed("frozen"));
    scene.run(0.9, kMoveRight);
    CHECK(scene.paddle().centre.x == 280);
    scene.run(0.2, kMoveRight);
    CHECK(scene.paddle().centre.x > 280);
}

TEST_CASE("Chaos scatters bounces off walls, but not off the paddle") {
    Pickups scene;
    scene.give(pickupNamed("chaos"));
    scene.throwBall({500, 200}, {300, 0});
    REQUIRE(scene.runUntil(EventKind::wallHit));
    CHECK(scene.ball().velocity.y != 0);
    scene.throwBall({280, 380}, {0, 300});
    REQUIRE(scene.runUntil(EventKind::paddleHit));
    CHECK(scene.ball().velocity.x == 0);
}

TEST_CASE("A ghost paddle at rest catches nothing until it moves") {
    Pickups scene;
    scene.give(pickupNamed("ghost"));
    scene.tick(kMoveRight);
    scene.run(0.15);
    CHECK(isTangible(scene.world, scene.world.players[0]));
    scene.run(0.1);
    dropPickup(scene.world, pickupNamed("points200"), scene.paddle().centre, 0);
    scene.throwBall({280, 400}, {0, 300});
    CHECK_FALSE(scene.runUntil(EventKind::paddleHit, 0.15));
    CHECK(scene.world.players[0].score == 0);
    scene.tick(kMoveRight);
    CHECK(scene.world.players[0].score == 200);
}

TEST_CASE("Magnets draw their own kind at 50 px/s, with three exceptions") {
    const auto [magnet, drawn] = GENERATE(table<char, std::string>({{'}', "+"}, {'{', "-"}}));
    Pickups scene;
    scene.give(*pickupWithSymbol(magnet));
    for (const char symbol : std::string("+-&?!")) {
        dropPickup(scene.world, *pickupWithSymbol(symbol), {100, 100}, 0);
    }
    scene.run(1);
    for (const FallingPickup& falling : scene.world.pickups) {
        CHECK(falling.position.x == Approx(typeOf(falling.pickup).symbol == drawn[0] ? 150 : 100));
    }
}

TEST_CASE("A joker takes all falling pickups, and applies the good ones twice") {
    Pickups scene;
    for (const char symbol : std::string("1-?j")) {
        dropPickup(scene.world, *pickupWithSymbol(symbol), {100, 100}, 0);
    }
    scene.give(pickupNamed("joker"));
    CHECK(scene.world.pickups.empty());
    CHECK(scene.world.players[0].score == 1000);
    CHECK(scene.count(EventKind::pickupCaught) == 3);
}

TEST_CASE("More time adds 7 s to what runs, and a reset ends it all") {
    Pickups scene;
    scene.give(pickupNamed("gun"));
    scene.give(pickupNamed("darkness"));
    scene.give(pickupNamed("moreTime"));
    CHECK(scene.secondsLeft(pickupNamed("gun")) == 12);
    CHECK(scene.secondsLeft(pickupNamed("darkness")) == 27);
    CHECK(scene.secondsLeft(pickupNamed("sticky")) == 0);
    scene.give(pickupNamed("reset"));
    CHECK(scene.world.players[0].effects.running().empty());
}

TEST_CASE("A mystery can be any other pickup, and on easy nothing bad drops or is drawn") {
    const auto [difficulty, kinds] =
        GENERATE(table<Difficulty, std::size_t>({{Difficulty::normal, 28}, {Difficulty::easy, 19}}));
    Pickups scene({"c"}, difficulty);
    std::set<int> drawn;
    for (int draw = 0; draw < 500; ++draw) {
        scene.give(pickupNamed("mystery"));
        drawn.insert(scene.events.back().subject);
    }
    CHECK(drawn.size() == kinds);
    dropPickup(scene.world, pickupNamed("narrower"), {}, 0);
    CHECK(scene.world.pickups.empty() == (difficulty == Difficulty::easy));
}
