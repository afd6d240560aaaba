// Times the game's step against Chipmunk and Box2D on one scene, and counts the balls that each loses. Run
// it through "scripts/benchmark physics".

#include "minipong/base/text.hpp"
#include "minipong/game/step.hpp"
#include "minipong/settings/settings.hpp"

#include "measuring.hpp"

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>
#include <fmt/core.h>

#include <memory>

namespace {

using namespace minipong::game;

constexpr int kStepsPerSecond = 120;
constexpr double kWallThickness = 100;

/// Balls that ignore each other, in a closed box with a block of obstacles that always covers the same area.
World sceneOf(int balls, double speed, int columns = 14, int rows = 10) {
    Rules rules = minipong::settings::defaultsFor(kSandbox).rules;
    rules.stepsPerSecond = kStepsPerSecond;
    rules.ball.count = balls;
    rules.ball.start = {.radius = 5, .y = Range{270, 590}, .speed = {speed, speed}};
    const Vec2 pitch{756.0 / columns, 200.0 / rows};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            rules.obstacles.push_back(
                {24 + pitch.x * column, 60 + pitch.y * row, pitch.x * 50 / 54, pitch.y * 16 / 20});
        }
    }
    return createWorld(rules, 1);
}

std::vector<Rect> obstaclesAndWalls(const Rules& rules) {
    const Rect outer = Rect::between({}, rules.field).grown(kWallThickness);
    std::vector<Rect> boxes = rules.obstacles;
    boxes.insert(boxes.end(), {{outer.x, outer.y, outer.width, kWallThickness},
                               {outer.x, rules.field.y, outer.width, kWallThickness},
                               {outer.x, outer.y, kWallThickness, outer.height},
                               {rules.field.x, outer.y, kWallThickness, outer.height}});
    return boxes;
}

struct Result {
    double nanoseconds; ///< For one ball and one step.
    int lost;
};

template <typename Step, typename PositionOf>
Result measure(const World& scene, int steps, Step stepOnce, PositionOf positionOf) {
    const double milliseconds = minipong::benchmark::millisecondsOf([&] {
        for (int done = 0; done < steps; ++done) {
            stepOnce();
        }
    });
    int lost = 0;
    for (std::size_t ball = 0; ball < scene.balls.size(); ++ball) {
        lost += Rect::between({}, scene.rules.field).contains(positionOf(ball)) ? 0 : 1;
    }
    return {milliseconds * 1e6 / steps / static_cast<double>(scene.balls.size()), lost};
}

Result runMiniPong(World world, int steps) {
    Events events;
    const auto stepOnce = [&] {
        events.clear();
        step(world, {}, events);
    };
    return measure(world, steps, stepOnce, [&](std::size_t ball) { return world.balls[ball].position; });
}

Result runChipmunk(const World& scene, int steps) {
    std::vector<std::unique_ptr<cpBody, decltype(&cpBodyFree)>> bodies;
    std::vector<std::unique_ptr<cpShape, decltype(&cpShapeFree)>> shapes;
    const std::unique_ptr<cpSpace, decltype(&cpSpaceFree)> space(cpSpaceNew(), cpSpaceFree);
    cpSpaceUseSpatialHash(space.get(), 30, 10'000);
    const auto add = [&](cpShape* shape) {
        cpShapeSetElasticity(shapes.emplace_back(cpSpaceAddShape(space.get(), shape), cpShapeFree).get(), 1);
        return shape;
    };
    for (const Rect& box : obstaclesAndWalls(scene.rules)) {
        add(cpBoxShapeNew2(cpSpaceGetStaticBody(space.get()),
                           cpBBNew(box.x, box.y, box.right(), box.bottom()), 0));
    }
    for (const Ball& ball : scene.balls) {
        cpBody* body =
            bodies.emplace_back(cpSpaceAddBody(space.get(), cpBodyNew(1, INFINITY)), cpBodyFree).get();
        cpBodySetPosition(body, {ball.position.x, ball.position.y});
        cpBodySetVelocity(body, {ball.velocity.x, ball.velocity.y});
        cpShapeSetFilter(add(cpCircleShapeNew(body, ball.radius, {})),
                         {1, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES});
    }
    const auto positionOf = [&](std::size_t ball) {
        const cpVect position = cpBodyGetPosition(bodies[ball].get());
        return Vec2{position.x, position.y};
    };
    return measure(scene, steps, [&] { cpSpaceStep(space.get(), 1.0 / kStepsPerSecond); }, positionOf);
}

Result runBox2d(const World& scene, int steps) {
    constexpr double kPixelsPerMetre = 50;
    const auto metres = [](Vec2 pixels) {
        return b2Vec2(static_cast<float>(pixels.x / kPixelsPerMetre),
                      static_cast<float>(pixels.y / kPixelsPerMetre));
    };
    b2World world({0, 0});
    const b2BodyDef still;
    b2Body* ground = world.CreateBody(&still);
    for (const Rect& box : obstaclesAndWalls(scene.rules)) {
        b2PolygonShape shape;
        const b2Vec2 half = metres(box.size() / 2);
        shape.SetAsBox(half.x, half.y, metres(box.centre()), 0);
        ground->CreateFixture(&shape, 0);
    }
    std::vector<b2Body*> bodies;
    for (const Ball& ball : scene.balls) {
        b2BodyDef moving;
        moving.type = b2_dynamicBody;
        moving.fixedRotation = true;
        moving.position = metres(ball.position);
        moving.linearVelocity = metres(ball.velocity);
        b2CircleShape shape;
        shape.m_radius = metres({ball.radius, 0}).x;
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = 1;
        fixture.friction = 0;
        fixture.restitution = 1;
        fixture.restitutionThreshold = 0;
        fixture.filter.groupIndex = -1;
        bodies.emplace_back(world.CreateBody(&moving))->CreateFixture(&fixture);
    }
    const auto positionOf = [&](std::size_t ball) {
        return Vec2{bodies[ball]->GetPosition().x, bodies[ball]->GetPosition().y} * kPixelsPerMetre;
    };
    return measure(scene, steps, [&] { world.Step(1.0F / kStepsPerSecond, 8, 3); }, positionOf);
}

template <typename Run>
Result medianOf(Run run, const World& scene, int steps) {
    std::array<Result, 7> results{};
    std::ranges::generate(results, [&] { return run(scene, steps); });
    std::ranges::sort(results, {}, &Result::nanoseconds);
    return results[results.size() / 2];
}

std::string describe(Result result) {
    return fmt::format("{:.1f} ns, {} lost", result.nanoseconds, result.lost);
}

} // namespace

int main() {
    constexpr int kSteps = 10 * kStepsPerSecond;
    fmt::print("| Balls | px/s | MiniPong | Chipmunk | Box2D | Times the faster |\n| --- | --- | --- | --- | "
               "--- | --- |\n");
    for (const double speed : {400, 5000}) {
        const World scene = sceneOf(1000, speed);
        const Result ours = medianOf(runMiniPong, scene, kSteps);
        const Result chipmunk = medianOf(runChipmunk, scene, kSteps);
        const Result box2d = runBox2d(scene, kSteps);
        fmt::print("| 1,000 | {} | {} | {} | {} | {:.1f} |\n", speed, describe(ours), describe(chipmunk),
                   describe(box2d), std::min(chipmunk.nanoseconds, box2d.nanoseconds) / ours.nanoseconds);
    }

    fmt::print("\n| At 400 px/s | 12 obstacles | 140 | 1,260 | 10,000 |\n| --- | --- | --- | --- | --- |\n");
    for (const int balls : {1000, 10'000, kMaxBalls}) {
        fmt::print("| {} balls |", minipong::grouped(balls).english());
        for (const auto& [columns, rows] : {std::pair{4, 3}, {14, 10}, {42, 30}, {125, 80}}) {
            fmt::print(" {} |", describe(runMiniPong(sceneOf(balls, 400, columns, rows), kSteps)));
        }
        fmt::print("\n");
    }
}
