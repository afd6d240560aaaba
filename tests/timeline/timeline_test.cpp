#include "minipong/game/hash.hpp"
#include "minipong/game/retune.hpp"
#include "minipong/game/room.hpp"
#include "minipong/timeline/playback.hpp"
#include "minipong/timeline/timeline.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

using namespace minipong::test;
using namespace minipong::timeline;

namespace {

World newGame(const Rules& rules = {.lives = 0}) {
    return createWorld(
        rules, 7,
        {levelOf({"dd*cc!zz", "dddddddd"}, {"t?p?m?b?", "?s?t?j?+"}), levelOf({"cccccccc", "cccccccc"})});
}

/// Plays with keys that change with the tick alone.
void play(Timeline& timeline, double seconds) {
    Events events;
    for (Tick left = timeline.world().ticksOf(seconds); left > 0; --left) {
        const Tick beat = timeline.world().tick / 50;
        const PlayerInput keys{.move = static_cast<std::int8_t>((beat * 7 % 3 - 1) * kFullThrow),
                               .serve = beat % 9 == 0,
                               .fire = beat % 2 == 0};
        timeline.step({.players = {keys, {}}}, events);
    }
}

} // namespace

TEST_CASE("Rewinding returns to the very state of that tick, past lost balls too") {
    Timeline timeline(newGame({.lives = 99}));
    play(timeline, 5.3);
    const World then = timeline.world();
    play(timeline, 9);
    REQUIRE(timeline.world().lives < then.lives);
    while (timeline.world().tick > then.tick) {
        REQUIRE(timeline.rewind(6));
    }
    CHECK(hashOf(timeline.world()) == hashOf(then));
}

TEST_CASE("Rewinding ends after ten seconds") {
    Timeline timeline(newGame());
    play(timeline, 30);
    while (timeline.rewind(100)) {
    }
    CHECK(timeline.world().tick == timeline.world().ticksOf(20));
}

TEST_CASE("The memory for rewinding is bounded whatever the ball count") {
    Rules rules = plainRules(Mode::sandbox);
    rules.stepsPerSecond = 10;
    rules.ball.count = kMaxBalls;
    rules.ball.start.speed = {5, 5};
    Timeline timeline(newGame(rules));
    play(timeline, 6);
    CHECK(timeline.rewindBytes() <= Snapshots::kMaxBytes);
    CHECK(timeline.rewind(10));
}

TEST_CASE("A recording plays the same across live edits and rewinds, and can be sought through") {
    Timeline timeline(newGame());
    Rules edited = timeline.world().baseRules;
    edited.ball.start.radius = 20;
    edited.ball.count = 3;
    play(timeline, 12);
    const World early = timeline.world();
    play(timeline, 13);
    timeline.changeRules(edited);
    play(timeline, 3);
    timeline.rewind(timeline.world().ticksOf(5));
    CHECK(timeline.world().baseRules == edited);
    play(timeline, 20.5);
    edited.paddle.width = 300;
    timeline.changeRules(edited);

    Playback playback(timeline.recording());
    for (const World* expected : {&timeline.world(), &early, &timeline.world()}) {
        playback.seek(expected->tick);
        CHECK(hashOf(playback.world()) == hashOf(*expected));
    }
    CHECK(playback.isOver());
    CHECK_FALSE(playback.divergedAt());
}

TEST_CASE("A seek can be cut into slices, and is short once the scout has been there") {
    Timeline timeline(newGame());
    play(timeline, 45);
    const Tick end = timeline.world().tick;
    int steps = 0;
    const auto inSlices = [&steps] { return ++steps % 1000 != 0; };

    Playback unscouted(timeline.recording());
    CHECK_FALSE(unscouted.seek(end, inSlices));
    while (!unscouted.seek(end, inSlices)) {
    }
    CHECK(hashOf(unscouted.world()) == hashOf(timeline.world()));

    Playback scouted(timeline.recording());
    while (scouted.scout(inSlices)) {
    }
    CHECK(scouted.world().tick == 0);
    steps = 0;
    CHECK(scouted.seek(end, [&steps] { return ++steps > 0; }));
    CHECK(steps == timeline.world().ticksOf(5));
    CHECK(hashOf(scouted.world()) == hashOf(timeline.world()));
}

TEST_CASE("A playback stops at the first hash that does not match") {
    Timeline timeline(newGame());
    play(timeline, 9);
    Recording tampered = timeline.recording();
    std::erase_if(tampered.inputs, [](const At<Input>& input) { return input.tick > 1000; });
    Playback playback(tampered);
    playback.seek(tampered.end);
    CHECK(playback.divergedAt() == 1440);
    CHECK(playback.world().tick == 1440);
}

TEST_CASE("Other rules in mid-game change sizes, speeds and the ball count, and keep the rest") {
    Scene scene(plainRules(), {levelOf({"dddd"})});
    scene.throwBall({790, 300}, {0, 340});
    scene.world.score[0] = 500;
    Rules rules = plainRules();
    rules.ball.start.radius = 30;
    rules.ball.start.speed = {170, 170};
    rules.ball.count = 4;
    rules.paddle.width = 200;
    rules.lives = 5;
    rules.stepsPerSecond = 60;
    retune(scene.world, rules);

    CHECK(scene.ball().position == Vec2{770, 300});
    CHECK(scene.ball().velocity == Vec2{0, 170});
    CHECK(
        (scene.world.balls.size() == 4 && scene.world.balls[3].flies() && scene.world.balls[3].radius == 30));
    CHECK((scene.paddle().length == 200 && scene.paddle().centre.x == 400));
    CHECK((scene.world.score[0] == 500 && scene.world.lives == 5 && scene.world.rules.stepsPerSecond == 240));
}

TEST_CASE("Another field in mid-game carries everything along, and a new obstacle frees the ball") {
    Scene scene(plainRules(), {levelOf({"dddd"})});
    scene.throwBall({400, 230}, {0, 340});
    Rules rules = plainRules();
    rules.field = {400, 920};
    rules.obstacles = {{150, 400, 100, 100}};
    retune(scene.world, rules);
    CHECK(scene.world.wall.boundsOf(3) == Rect{300, 0, 100, 40});
    CHECK(scene.paddle().centre.x == 200);
    CHECK(scene.ball().position == Vec2{200, 508});
    CHECK(isFree(scene.world, scene.ball().circle()));
}
