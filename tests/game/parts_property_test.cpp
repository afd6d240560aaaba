#include "minipong/game/parts.hpp"

#include "brute_force.hpp"
#include "support/catch.hpp"
#include "support/scene.hpp"

using namespace minipong;
using namespace minipong::test;

namespace {

/// The least room between a ball and any brick of a part, from the parts' poses alone.
double clearanceOfParts(const World& world, const Ball& ball) {
    double nearest = 1e9;
    for (std::size_t index = 0; index < world.parts.size(); ++index) {
        const Part& part = world.parts[index];
        const physics::Pose& pose = world.partStates[index].pose;
        const double radians = pose.degrees * std::numbers::pi / 180;
        const Vec2 away = ball.position - pose.position;
        const Vec2 local{away.x * std::cos(radians) + away.y * std::sin(radians),
                         away.y * std::cos(radians) - away.x * std::sin(radians)};
        for (int cell = part.grid.first; cell < part.grid.end(); ++cell) {
            const Rect box = part.grid.boundsOf(cell);
            if (world.bricks.cells[cell].stands()) {
                nearest = std::min(nearest, part.plan->round ? length(local - box.centre()) -
                                                                   std::min(box.width, box.height) / 2
                                                             : distanceTo(polygonOf(box), local));
            }
        }
    }
    return nearest - ball.radius;
}

Rules wildRules(Random& random) {
    Rules rules = plannedRules();
    rules.closedFloor = true;
    rules.stepsPerSecond = std::array{30, 60, 240}.at(random.below(3));
    rules.ball.start.radius = random.within({2, 14});
    rules.ball.minAngle = random.chance(0.5) ? 20 : 0;
    return rules;
}

/// It may run into the walls, the paddle and other parts.
PartPlan wildPart(Random& random, int earlier) {
    PartPlan part = planOf({}, random.chance(0.5) ? std::vector<std::string>{"LLLL"}
                                                  : std::vector<std::string>{"LL.", "L.L"});
    part.parent = earlier > 0 && random.chance(0.3) ? random.below(earlier) : kNoPart;
    part.at.x = random.within(part.parent == kNoPart ? Range{0, 800} : Range{-90, 90});
    part.at.y = random.within(part.parent == kNoPart ? Range{60, 600} : Range{-90, 90});
    part.cell.x = random.within({6, 70});
    part.cell.y = random.within({6, 70});
    part.round = random.chance(0.3);
    Motion& motion = part.motion.emplace_back();
    motion.slide.x = random.within({-200, 200});
    motion.bob = random.within({-120, 120});
    motion.spin = random.chance(0.6) ? random.within({-200, 200}) : 0;
    motion.period = random.within({1.5, 8});
    return part;
}

Level withoutWall(std::vector<PartPlan> parts) {
    // Far outside the field, a brick keeps the level from ending.
    parts.push_back(planOf({-1000, -1000}, {"d"}));
    return {.parts = std::move(parts)};
}

} // namespace

TEST_CASE("Among moving parts no ball is crushed, flung, stuck or lost") {
    int contacts = 0;
    int steps = 0;
    int slippingSteps = 0;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        std::vector<PartPlan> parts;
        parts.reserve(7);
        for (int index = 0; index < 7; ++index) {
            parts.push_back(wildPart(random, index));
        }
        Scene scene(wildRules(random), {withoutWall(parts)});
        const double speed = random.chance(0.8) ? random.within({150, 900}) : random.within({900, 8000});
        scene.throwBall({400, 30}, physics::direction(random.within({0, 360})) * speed);

        const Ball& ball = scene.ball();
        for (int second = 0; second < 8; ++second) {
            Rect visited = Rect::around(ball.position, {});
            bool isSound = true;
            for (int tick = 0; tick < scene.world.rules.stepsPerSecond && isSound; ++tick, ++steps) {
                scene.tick();
                visited = visited.united(Rect::around(ball.position, {}));
                slippingSteps += ball.slips ? 1 : 0;
                isSound = std::abs(length(ball.velocity) / speed - 1) < 1e-6 &&
                          scene.world.bounds().grown(1e-6).contains(ball.circle().bounds()) &&
                          (ball.slips || clearanceOfParts(scene.world, ball) > -1e-3);
            }
            CAPTURE(scene.world.tick, length(ball.velocity), speed, clearanceOfParts(scene.world, ball),
                    ball.slips);
            REQUIRE(isSound);
            REQUIRE(length(visited.size()) > 10);
        }
        contacts += static_cast<int>(scene.count(EventKind::brickResisted));
    }
    CHECK(contacts > 1000);
    CHECK(slippingSteps < steps / 20);
}

TEST_CASE("No ball gets out of a thin box that slides and spins") {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        std::vector<std::string> rows(30, "L" + std::string(28, '.') + "L");
        rows.front() = rows.back() = std::string(30, 'L');
        PartPlan box = planOf({400, 280}, rows);
        box.cell = {6, 6};
        box.motion = {{.slide = {100, 40}, .spin = random.within({-60, 60}), .period = 8}};
        Scene scene(wildRules(random), {withoutWall({box})});
        const double speed = seed % 4 == 0 ? random.within({2000, 12'000}) : random.within({400, 900});
        scene.throwBall({400, 280}, physics::direction(random.within({0, 360})) * speed);

        double farthest = 0;
        for (Tick left = scene.world.ticksOf(seed % 4 == 0 ? 1 : 6); left > 0; --left) {
            scene.tick();
            const Vec2 inside = scene.world.partStates[0].pose.toInner(scene.ball().position);
            farthest = std::max({farthest, std::abs(inside.x), std::abs(inside.y)});
        }
        CHECK(farthest + scene.ball().radius < 84.5);
        CHECK(scene.count(EventKind::brickResisted) > 8);
    }
}
