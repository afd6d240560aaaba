#include "minipong/game/hash.hpp"
#include "minipong/game/person.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

using namespace minipong::test;

// Every compiler and optimisation level must give these. Raise kSimulationVersion when they change.

namespace {

Rules withoutMoves(Rules rules) {
    rules.paddle.smash = rules.paddle.pull = false;
    rules.lullSeconds = 0;
    return rules;
}

/// A boss with every kind of motion and gadget.
Level livelyLevel() {
    PartPlan body = planOf({400, 150}, {"d*LXL*d", "dd|+|dd"});
    body.motion = {{.slide = {150, 20}, .swing = 15, .period = 9}, {.spin = 20, .phases = {2}}};
    body.grows = 2;
    PartPlan tail = planOf({90, 20}, {"eo"});
    tail.parent = 0;
    tail.hangs = tail.mirror = true;
    tail.copies = {.count = 3, .shift = {40, 10}, .turn = 10, .scale = 0.9, .chain = true};
    PartPlan fish = planOf({400, 300}, {"ff"});
    fish.motion = {{.orbit = {30, 20}, .path = {{-250, 0}, {0, 40}, {250, 0}}, .period = 12}};
    fish.round = fish.steers = true;
    fish.shy = 80;
    PartPlan gadget = planOf({80, 250});
    gadget.mirror = true;
    gadget.portal = 1;
    gadget.well = 600;
    gadget.current = {100, -200};

    Level level = levelWith({body, tail, fish, gadget});
    const BossPhase phase{.hits = 9, .attack = pickupNamed("heavy"), .every = 3, .volley = 2};
    level.boss = {{phase, phase}};
    return level;
}

std::uint64_t hashAfterPlay(const Rules& rules, double seconds) {
    const Level level =
        levelOf({"..............", "cc**ddee!!ffzz", "d#@.ggvvhh.E#d", "dddddddddddddd", "kkkk..jj..kkkk"},
                {"..............", "?t?b?p?m?*?j?&", "c..W+-s<>}{..~", "????????????gw", "t123..45..lfd!"});
    Scene scene(rules, {level, level}, 2027);
    for (Tick left = scene.world.ticksOf(seconds); left > 0; --left) {
        Input input = autoplayInput(scene.world);
        input.players[0].tilt = static_cast<std::int8_t>(left / 100 % 3 - 1);
        scene.events.clear();
        step(scene.world, input, scene.events);
    }
    return hashOf(scene.world);
}

} // namespace

TEST_CASE("Breakout has its golden hash") {
    CHECK(hashAfterPlay({.lives = 0}, 120) == 0x70cbad49cc494604U);
    CHECK(hashAfterPlay(withoutMoves({.lives = 0}), 120) == 0xb6ddb2af7e6d09a8U);
    // As release 1.0 played it.
    CHECK(hashAfterPlay(withoutMoves({.lives = 0, .paddle = {.shove = 0}}), 120) == 0xe521ca8e2e6f4539U);
}

TEST_CASE("A boss that a person fights has its golden hash") {
    Scene scene({.lives = 0}, {livelyLevel()}, 2027);
    People people(Skill::expert, 1);
    for (Tick left = scene.world.ticksOf(90); left > 0; --left) {
        step(scene.world, people.play(scene.world), scene.events);
    }
    CHECK(scene.world.boss.phase == 2);
    CHECK(hashOf(scene.world) == 0xc3fde145984fd469U);
}

TEST_CASE("A run with every effect has its golden hash") {
    PerkBook::Contents book{.families = {{"all"}}, .fingerprint = "all"};
    Rules rules{.mode = kGauntlet, .lives = 0};
    for (const Effect effect : minipong::allOf<Effect>()) {
        PerkRule rule{{Moment::brick}};
        rule.chance = {{25}};
        rule.after = {{effect == Effect::blast ? 0.2 : 0}};
        rule.effect = effect;
        rule.amount = {{effect == Effect::blast ? 60.0 : 2, 3}};
        rule.pickup = pickupNamed("gun");
        book.perks.push_back(
            {.name = std::string(minipong::nameOf(effect)), .family = "all", .rules = {rule}});
        rules.perks[book.perks.back().name] = 1;
    }
    for (const Boost boost : minipong::allOf<Boost>()) {
        book.perks[0].boosts[boost] = {{boost == Boost::shells ? 250.0 : 2}};
    }
    rules.perkBook = PerkBook(book);
    const Level wall = levelOf(std::vector(8, std::string(20, 'd')));
    Scene scene(rules, {wall, wall, livelyLevel()}, 2027);
    People people(Skill::expert, 1);
    for (Tick left = scene.world.ticksOf(90); left > 0; --left) {
        scene.events.clear();
        step(scene.world, people.play(scene.world), scene.events);
    }
    CHECK(scene.world.levelIndex == 2);
    CHECK(hashOf(scene.world) == 0x4ccb97e7dcf20100U);
}

TEST_CASE("A tilting, coasting trapezoid has its golden hash") {
    Rules rules{.mode = kMiniPong, .lives = 0, .obstacles = {{300, 200, 100, 50}}};
    rules.ball.count = 5;
    rules.paddle = {.y = 500,
                    .friction = 0.3,
                    .maxTilt = 25,
                    .bounce = Bounce::mirror,
                    .shape = PaddleShape::trapezoid,
                    .motion = PaddleMotion::inertia};
    CHECK(hashAfterPlay(withoutMoves(rules), 60) == 0x4f5fa0e16698237U);
}

TEST_CASE("PsychoPong has its golden hash") {
    CHECK(hashAfterPlay({.mode = kPsychoPong, .turning = {.gain = 5}}, 120) == 0x672f4361511e9c86U);
}

TEST_CASE("A fast sandbox has its golden hash") {
    Rules rules = plainRules(kSandbox);
    rules.obstacles = {{100, 100, 50, 16}, {154, 100, 50, 16}, {400, 250, 3, 90}};
    rules.ball.count = 50;
    rules.ball.start.speed = {100, 20'000};
    CHECK(hashAfterPlay(rules, 5) == 0x1edd9b445822ccc2U);
}
