#include "minipong/game/hash.hpp"
#include "minipong/physics/trig.hpp"
#include "minipong/platform/cues.hpp"
#include "minipong/platform/steering.hpp"
#include "minipong/timeline/step_clock.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

using namespace minipong;
using namespace minipong::test;
using settings::Action;

TEST_CASE("With both directions held the newer wins, and releasing it resumes the other") {
    platform::Steering steering;
    steering.press(Action::left, 1);
    CHECK(steering.take({}).move == -kFullThrow);
    steering.press(Action::right, 2);
    CHECK(steering.take({}).move == kFullThrow);
    CHECK(steering.take({}).move == kFullThrow);
    steering.release(2);
    CHECK(steering.take({}).move == -kFullThrow);
}

TEST_CASE("A tap between two steps counts once, and a held serve key serves once but keeps firing") {
    platform::Steering steering;
    steering.press(Action::right, 1);
    steering.release(1);
    steering.press(Action::serve, 2);
    CHECK(steering.take({}) == PlayerInput{.move = kFullThrow, .serve = true, .fire = true});
    CHECK(steering.take({}) == PlayerInput{.fire = true});
}

TEST_CASE("A stick is analogue beyond its dead zone") {
    platform::Steering steering;
    steering.setStick({0.1, 1});
    CHECK(steering.take({}).move == 0);
    steering.setStick({-0.625, 0});
    CHECK(steering.take({}).move == Approx(-63).margin(1));
}

TEST_CASE("On a lane at any angle, a stick at rest moves nothing and a pushed one has its full throw") {
    constexpr double kRest = 8000 / 32767.0;
    const physics::Vec2 rest{GENERATE(-kRest, 0.0, +kRest), GENERATE(-kRest, 0.0, +kRest)};
    platform::Steering steering;
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const platform::Lane lane{physics::direction(degrees)};
        steering.setStick(rest);
        CHECK(steering.take(lane).move == 0);
        steering.setStick(lane.direction);
        CHECK(steering.take(lane).move >= kFullThrow - 1);
    }
}

TEST_CASE("Keys move a paddle the way that they point on a turned lane") {
    platform::Steering steering;
    steering.press(Action::up, 1);
    CHECK(steering.take({physics::direction(90)}).move == -kFullThrow);
    CHECK(steering.take({physics::direction(250)}).move == kFullThrow);
    CHECK(steering.take({physics::direction(0)}).move == 0);
}

TEST_CASE("A display of any rate gives the same game") {
    const auto hashAt = [](double framesASecond) {
        Scene scene(Rules{}, {levelOf({"dddddddd", "cc**zz!!"})});
        timeline::StepClock clock;
        for (int frame = 0; frame < 10 * framesASecond; ++frame) {
            const double seconds = 1 / framesASecond + (frame == 0 ? 0.001 : 0);
            clock.run(seconds, 240, [&] { step(scene.world, autoplayInput(scene.world), scene.events); });
        }
        CHECK(scene.world.tick == 2400);
        return hashOf(scene.world);
    };
    CHECK(hashAt(GENERATE(30, 144, 240, 1000)) == hashAt(60));
}

TEST_CASE("A stall is dropped, and the remainder of a frame is kept") {
    timeline::StepClock clock;
    CHECK(clock.advance(10, 240) == 60);
    CHECK(clock.advance(0.025, 100) == 2);
    CHECK(clock.fraction() == Approx(0.5));
}

TEST_CASE("Steps that are too slow to keep up with do not hold a frame up") {
    timeline::StepClock clock;
    std::clock_t steps = 0;
    const auto fortyMillisecondsEach = [&] { return steps * CLOCKS_PER_SEC / 25; };
    clock.run(0.25, 240, [&] { ++steps; }, fortyMillisecondsEach);
    CHECK(steps == 3);
    CHECK(clock.advance(0, 240) == 0);
}

TEST_CASE("Sounds are panned by their place on the screen, and a streak climbs the scale") {
    Scene scene(plainRules(), {levelOf({"d"})});
    const Events broken{{EventKind::brickBroken, {0, 230}}};
    platform::CueDirector director;
    scene.world.players[0].streak = 5;
    const platform::Cue cue = director.cuesFor(scene.world, broken, 1, 0).at(0);
    CHECK(cue.sound == settings::Sound::brick);
    CHECK(cue.scaleStep == 4);
    CHECK(cue.pan < -0.5);
    scene.world.players[0].streak = 99;
    const platform::Cue upsideDown = director.cuesFor(scene.world, broken, 1, 180).at(0);
    CHECK(upsideDown.scaleStep == platform::kScaleSteps - 1);
    CHECK(upsideDown.pan > 0.5);
}

TEST_CASE("A thousand balls do not make a roar") {
    Rules rules = plainRules(kSandbox);
    rules.ball.count = 1000;
    Scene scene(rules);
    platform::CueDirector director;
    double loudness = 0;
    for (int frame = 0; frame < 60; ++frame) {
        scene.events.clear();
        scene.run(1.0 / 60);
        for (const platform::Cue& cue : director.cuesFor(scene.world, scene.events, 1.0 / 60, 0)) {
            loudness += cue.volume;
        }
    }
    CHECK(loudness > 0);
    CHECK(loudness < 4);
}
