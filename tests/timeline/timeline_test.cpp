#include "minipong/game/hash.hpp"
#include "minipong/game/retune.hpp"
#include "minipong/game/room.hpp"
#include "minipong/timeline/playback.hpp"
#include "minipong/timeline/timeline.hpp"

#include "support/catch.hpp"
#include "support/playing.hpp"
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
    REQUIRE(timeline.world().players[0].lives < then.players[0].lives);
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
    Rules rules = plainRules(kSandbox);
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

    Playback playback = playedThrough(timeline.recording());
    for (const World* expected : {&timeline.world(), &early, &timeline.world()}) {
        playback.seek(expected->tick);
        CHECK(hashOf(playback.world()) == hashOf(*expected));
    }
    CHECK(playback.isOver());
    CHECK_FALSE(playback.divergedAt());
}

TEST_CASE("The first seek starts from a keyframe, and without any it can be cut into slices") {
    Timeline timeline(newGame());
    play(timeline, 45);
    const World wanted = timeline.world();
    play(timeline, 8);
    Recording recording = timeline.recording();
    int steps = 0;

    Playback playback(recording);
    CHECK(playback.seek(wanted.tick, [&steps] { return ++steps > 0; }));
    CHECK(steps == wanted.ticksOf(5));
    CHECK(hashOf(playback.world()) == hashOf(wanted));

    recording.keyframes.clear();
    Playback bare(recording);
    const auto inSlices = [&steps] { return ++steps % 1000 != 0; };
    CHECK_FALSE(bare.seek(wanted.tick, inSlices));
    while (!bare.seek(wanted.tick, inSlices)) {
    }
    CHECK(hashOf(bare.world()) == hashOf(wanted));
}

TEST_CASE("A recording that another simulation made still passes every keyframe and comes to the same end") {
    Timeline timeline(newGame({.lives = GENERATE(0, 9)}));
    play(timeline, 95);
    // To a playback, other physics look like other input.
    Recording foreign = timeline.recording();
    for (At<Input>& input : foreign.inputs) {
        input.value.players[0].move = -kFullThrow;
        input.value.players[0].serve = true;
    }
    foreign.foreignUntil = foreign.end;

    Playback playback(foreign);
    for (const State& keyframe : foreign.keyframes) {
        for (Events events; playback.world().tick < keyframe.tick && !playback.isOver(); events.clear()) {
            playback.step(events);
        }
        CHECK(playback.world().tick == keyframe.tick);
        CHECK(scoresOf(playback.world()) == scoresOf(keyframe));
    }
    CHECK_FALSE(playback.divergedAt());
    CHECK(hashOf(playback.world()) == hashOf(timeline.world()));
}

TEST_CASE("The changes that a timeline hands out add up to its recording, whatever is done to it") {
    Random random{minipong::scramble(GENERATE(range(0, 20)))};
    Timeline timeline(newGame());
    Recording copy = timeline.past();
    for (int round = 0; round < 40; ++round) {
        const int what = random.below(5);
        if (what == 0) {
            timeline.rewind(random.below(900));
        } else if (what == 1) {
            Rules rules = timeline.world().baseRules;
            rules.ball.count = 1 + random.below(3);
            rules.ball.start.speed.max = random.within({340, 500});
            timeline.changeRules(rules);
        } else if (what == 2) {
            copy.splice(timeline.takeChanges());
        } else {
            play(timeline, random.below(5));
        }
    }
    copy.splice(timeline.takeChanges());

    const Playback playback = playedThrough(copy);
    CHECK_FALSE(playback.divergedAt());
    CHECK(hashOf(playback.world()) == hashOf(timeline.world()));
    for (const State& keyframe : copy.keyframes) {
        Playback sought(copy);
        sought.seek(keyframe.tick);
        for (Events events; !sought.isOver(); events.clear()) {
            sought.step(events);
        }
        CHECK(hashOf(sought.world()) == hashOf(timeline.world()));
    }
}

TEST_CASE("A playback stops at the first hash that does not match") {
    Timeline timeline(newGame());
    play(timeline, 9);
    Recording tampered = timeline.recording();
    std::erase_if(tampered.inputs, [](const At<Input>& input) { return input.tick > 1000; });
    const Playback playback = playedThrough(tampered);
    CHECK(playback.divergedAt() == 1440);
    CHECK(playback.world().tick == 1440);
}

TEST_CASE("Other rules in mid-game change sizes, speeds and the ball count, and keep the rest") {
    Scene scene(plainRules(), {levelOf({"dddd"})});
    scene.throwBall({790, 300}, {0, 340});
    scene.world.players[0].score = 500;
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
    CHECK(scene.paddle().length == 200);
    CHECK(scene.paddle().centre.x == 400);
    CHECK(scene.world.players[0].score == 500);
    CHECK(scene.world.players[0].lives == 5);
    CHECK(scene.world.rules.stepsPerSecond == 240);
}

TEST_CASE("Another field in mid-game carries everything along, and a new obstacle frees the ball") {
    Scene scene(plainRules(), {levelOf({"dddd"})});
    scene.throwBall({400, 230}, {0, 340});
    Rules rules = plainRules();
    rules.field = {400, 920};
    rules.obstacles = {{150, 400, 100, 100}};
    retune(scene.world, rules);
    CHECK(scene.world.bricks.wall.boundsOf(3) == Rect{300, 0, 100, 40});
    CHECK(scene.paddle().centre.x == 200);
    CHECK(scene.ball().position == Vec2{200, 508});
    CHECK(isFree(scene.world, scene.ball().circle()));
}
