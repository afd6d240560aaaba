#include "minipong/game/person.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

using namespace minipong;
using namespace minipong::test;

namespace {

struct Returns {
    int caught = 0;
    int smashed = 0;
};

/// Of so many balls that come down from the top at 400 px/s.
Returns returnsOf(Skill skill, int balls) {
    Rules rules = plannedRules();
    rules.paddle.pull = false;
    Returns returns;
    Random random{3};
    for (int ball = 0; ball < balls; ++ball) {
        Scene scene(rules, {levelOf({"d......."})});
        Person person(skill, 0, ball);
        scene.throwBall({400, 60}, physics::direction(random.within({60, 120})) * 400);
        while (scene.count(EventKind::paddleHit) + scene.count(EventKind::lifeLost) == 0) {
            scene.tick(person.play(scene.world));
        }
        returns.caught += scene.count(EventKind::paddleHit) > 0 ? 1 : 0;
        returns.smashed += static_cast<int>(scene.count(EventKind::smashed));
    }
    return returns;
}

} // namespace

TEST_CASE("Each skill times its share of smashes, and misses fewer balls than the one below") {
    const Returns novice = returnsOf(Skill::novice, 300);
    const Returns regular = returnsOf(Skill::regular, 300);
    const Returns expert = returnsOf(Skill::expert, 300);
    CHECK(novice.smashed == Approx(0.15 * novice.caught).margin(20));
    CHECK(regular.smashed == Approx(0.5 * regular.caught).margin(25));
    CHECK(expert.smashed == Approx(0.85 * expert.caught).margin(20));
    CHECK(novice.caught < regular.caught);
    CHECK(regular.caught <= expert.caught);
}

TEST_CASE("A person reacts only after its delay, and with whole keys") {
    const auto [skill, delay] = GENERATE(
        table<Skill, double>({{Skill::novice, 0.35}, {Skill::regular, 0.25}, {Skill::expert, 0.17}}));
    Scene scene(plainRules(kMiniPong));
    scene.world.rules.targets = 0;
    Person person(skill, 0, 1);
    scene.throwBall({400, 300}, {0, -1});
    for (int tick = 0; tick < 240; ++tick) {
        scene.tick(person.play(scene.world));
    }

    scene.throwBall({100, 50}, {0, 200});
    const Tick turned = scene.world.tick;
    PlayerInput input = person.play(scene.world);
    for (; input.move == 0 && scene.world.tick < turned + 240; input = person.play(scene.world)) {
        scene.tick(input);
    }
    CHECK(scene.world.secondsOf(scene.world.tick - turned) == Approx(delay).margin(0.01));
    CHECK(input.move == -kFullThrow);
}
