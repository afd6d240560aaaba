#include "brute_force.hpp"
#include "support/catch.hpp"
#include "support/scene.hpp"

using namespace minipong::test;

namespace {

constexpr double kOverlapTolerance = 1e-6;
constexpr double kPaddleTolerance = 2e-4;

/// Small values are as likely as large ones, and the two ends come up often.
double drawScale(Random& random, double min, double max) {
    if (random.chance(0.25)) {
        return random.chance(0.5) ? min : max;
    }
    return min * std::pow(max / min, random.fraction());
}

Rules drawRules(Random& random, Mode mode, int obstacles) {
    Rules rules = plainRules(mode);
    rules.field = {random.within({400, 1200}), random.within({400, 900})};
    rules.stepsPerSecond = static_cast<int>(drawScale(random, 10, 1000));
    rules.closedFloor = true;
    rules.opponent = Opponent::human;
    rules.pointsToWin = 999;
    rules.ball.steady = false;
    rules.ball.count = 3;
    const double speed = drawScale(random, 50, kMaxSpeed);
    rules.ball.start = {.radius = drawScale(random, 1, 50),
                        .x = Range{0, rules.field.x},
                        .y = Range{0, rules.field.y},
                        .speed = {speed, speed},
                        .angle = Range{0, 360}};
    for (int made = 0; made < obstacles; ++made) {
        rules.obstacles.push_back({random.within({-20, rules.field.x}), random.within({-20, rules.field.y}),
                                   drawScale(random, 0.1, 150), drawScale(random, 0.1, 150)});
    }
    return rules;
}

void drawPaddle(Random& random, Rules& rules) {
    PaddleRules& paddle = rules.paddle;
    paddle.width = random.within({20, 300});
    paddle.height = drawScale(random, 1, 40);
    paddle.y = rules.field.y * random.within({0.5, 1});
    paddle.velocity.x = drawScale(random, 100, 5000);
    paddle.maxSpeed = drawScale(random, 300, 5000);
    paddle.bounce = static_cast<Bounce>(random.below(3));
    paddle.shape = static_cast<PaddleShape>(random.below(2));
    paddle.motion = static_cast<PaddleMotion>(random.below(3));
    paddle.friction = random.chance(0.5) ? 0 : random.fraction();
    paddle.maxTilt = random.chance(0.5) ? 0 : random.within({5, 80});
    paddle.tiltSpeed = drawScale(random, 50, 2000);
    rules.ball.minAngle = random.chance(0.5) ? 0 : 20;
    rules.ball.steady = random.chance(0.5);
}

/// Now and then, other keys.
void mash(Random& random, const World& world, Input& input) {
    for (PlayerInput& player : input.players) {
        if (random.chance(5 * world.stepSeconds())) {
            player = {.move = static_cast<std::int8_t>((random.below(3) - 1) * kFullThrow),
                      .tilt = static_cast<std::int8_t>(random.below(3) - 1),
                      .fast = random.chance(0.3)};
        }
        player.serve = true;
    }
}

/// Walks a straight path in strides no longer than the room that there is, and returns the least room seen.
double leastRoomAlong(const Surveyor& surveyor, Vec2 from, Vec2 to, double radius) {
    const double distance = length(to - from);
    double least = surveyor.clearance(to, radius);
    for (double walked = 0; walked < distance;) {
        const double room = surveyor.clearance(lerp(from, to, walked / distance), radius);
        least = std::min(least, room);
        walked += std::max(room, 0.25);
    }
    return least;
}

} // namespace

TEST_CASE("Among things that stand still, a ball's whole path is free, turns only where it touches, and "
          "keeps its speed") {
    const int seed = GENERATE(range(0, 300));
    Random random{minipong::scramble(seed)};
    Rules rules = drawRules(random, kSandbox, random.below(12));
    rules.ball.count = 1;
    Scene scene(rules, {}, seed);
    const Surveyor surveyor(scene.world);
    const double radius = scene.ball().radius;
    const double speed = length(scene.ball().velocity);
    CAPTURE(seed, radius, speed, rules.stepsPerSecond);

    double leastRoom = 0;
    double loosestTouch = 0;
    double speedError = 0;
    double distanceError = 0;
    for (int contacts = 0; contacts < 60 && scene.world.tick < 300;
         contacts += static_cast<int>(scene.events.size())) {
        Vec2 from = scene.ball().position;
        scene.events.clear();
        scene.tick();
        double travelled = 0;
        for (const Event& event : scene.events) {
            const Vec2 turn = event.position + event.normal * radius;
            leastRoom = std::min(leastRoom, leastRoomAlong(surveyor, from, turn, radius));
            loosestTouch = std::max(loosestTouch, surveyor.clearance(turn, radius));
            travelled += length(turn - from);
            from = turn;
        }
        leastRoom = std::min(leastRoom, leastRoomAlong(surveyor, from, scene.ball().position, radius));
        travelled += length(scene.ball().position - from);
        speedError = std::max(speedError, std::abs(length(scene.ball().velocity) / speed - 1));
        // A ball that rattles through the most contacts that a step allows rests for the remainder.
        if (scene.events.size() < 900) {
            distanceError = std::max(distanceError, std::abs(travelled - speed * scene.world.stepSeconds()));
        }
    }
    CHECK(leastRoom > -kOverlapTolerance);
    CHECK(loosestTouch < kOverlapTolerance);
    CHECK(speedError < 1e-9);
    CHECK(distanceError < 0.5);
}

TEST_CASE("With any paddle moving in any way, no ball escapes or overlaps anything, unless it is squeezed") {
    const int seed = GENERATE(range(0, 400));
    Random random{minipong::scramble(seed + 1000)};
    Rules rules =
        drawRules(random, std::array<Mode, 3>{kMiniPong, kBreakout, kPong}[seed % 3], random.below(3));
    drawPaddle(random, rules);
    // With a limit, a ball also passes through a paddle that it cannot outrun. That has a test of its own.
    rules.paddle.shove = 0;
    Scene scene(rules, {levelOf({"......", "d.c!#d", ".E@.z*", "d....d"}), levelOf({"c"})}, seed);
    CAPTURE(seed, rules.ball.start.radius, rules.ball.start.speed.min, rules.stepsPerSecond);

    Input input;
    double leastRoom = 0;
    double leastPaddleRoom = 0;
    double topSpeed = 0;
    double roomiestSqueeze = -1;
    while (scene.world.tick < 300 && scene.world.outcome == Outcome::playing && scene.events.size() < 3000) {
        const std::vector<Ball> before = scene.world.balls;
        mash(random, scene.world, input);
        step(scene.world, input, scene.events);
        const Surveyor surveyor(scene.world);
        for (std::size_t index = 0; index < scene.world.balls.size(); ++index) {
            const Ball& ball = scene.world.balls[index];
            const double room = surveyor.clearance(ball.position, ball.radius);
            leastRoom = std::min(leastRoom, room);
            topSpeed = std::max(topSpeed, length(ball.velocity));
            for (std::size_t side = 0; side < scene.world.players.size() && ball.flies(); ++side) {
                const Polygon paddle = polygonOf(scene.world.players[side].paddle, rules.paddle.shape);
                if (ball.visits[side] != Visit::squeezed) {
                    leastPaddleRoom =
                        std::min(leastPaddleRoom, distanceTo(paddle, ball.position) - ball.radius);
                } else if (before.size() == scene.world.balls.size() && before[index].flies() &&
                           before[index].visits[side] != Visit::squeezed) {
                    // It was squeezed in this step, so something solid must be within a step's travel.
                    const double reach = std::max(length(ball.velocity), length(before[index].velocity)) *
                                         scene.world.stepSeconds();
                    roomiestSqueeze = std::max(roomiestSqueeze, room - reach - 1);
                }
            }
        }
    }
    CHECK(leastRoom > -kOverlapTolerance);
    CHECK(leastPaddleRoom > -kPaddleTolerance);
    CHECK(topSpeed <= kMaxSpeed * (1 + 1e-9));
    CHECK(roomiestSqueeze <= 0);
}

TEST_CASE("A ball bounces off a moving paddle exactly if small steps show that they meet") {
    const int seed = GENERATE(range(0, 400));
    Random random{minipong::scramble(seed + 2000)};
    Rules rules = drawRules(random, kMiniPong, 0);
    drawPaddle(random, rules);
    rules.field = {8000, 8000};
    rules.paddle.y = 4000;
    Scene scene(rules, {}, seed);
    const double radius = rules.ball.start.radius;
    const double travel = std::min(rules.ball.start.speed.min * scene.world.stepSeconds(), 3000.0);
    const double heading = random.within({0, 7});
    const Vec2 way{travel * std::cos(heading), travel * std::sin(heading)};
    const Vec2 nearPaddle{random.within({-0.7, 0.7}) * rules.paddle.width,
                          random.within({-1.5, 1.5}) * (radius + rules.paddle.height)};
    const Vec2 from = scene.paddle().centre + nearPaddle - way * random.fraction();
    scene.throwBall(from, way * rules.stepsPerSecond);
    scene.tick({.move = kFullThrow, .tilt = 1});
    CAPTURE(seed);

    constexpr int kSamples = 4000;
    const auto roomAt = [&](double share) {
        return distanceTo(polygonOf(scene.paddle(), rules.paddle.shape, share), from + way * share) - radius;
    };
    double least = roomAt(0);
    for (int sample = 1; sample <= kSamples; ++sample) {
        least = std::min(least, roomAt(static_cast<double>(sample) / kSamples));
    }
    const double margin = 0.02 + (travel + 1000) / kSamples;
    if (roomAt(0) < 0) {
        CHECK(scene.count(EventKind::paddleHit) == 0);
    } else if (least < 0 || least > margin) {
        CHECK(scene.count(EventKind::paddleHit) == (least < 0 ? 1 : 0));
    }
}

TEST_CASE("A paddle that stands still keeps a ball's speed, whatever its shape and bounce") {
    const int seed = GENERATE(range(0, 100));
    Random random{minipong::scramble(seed + 3000)};
    Rules rules = drawRules(random, kMiniPong, 0);
    drawPaddle(random, rules);
    Scene scene(rules, {}, seed);
    const double speed = rules.ball.start.speed.min;
    scene.throwBall(scene.paddle().centre - Vec2{random.within({-0.5, 0.5}) * rules.paddle.width, 110},
                    {0, speed});
    CAPTURE(seed);
    REQUIRE(scene.runUntil(EventKind::paddleHit));
    CHECK(std::abs(length(scene.ball().velocity) / speed - 1) < 1e-9);
}

TEST_CASE("However a paddle strikes a steady ball, that stays within its limit and free of the walls") {
    const int seed = GENERATE(range(0, 300));
    Random random{minipong::scramble(seed + 4000)};
    Rules rules = drawRules(random, seed % 2 == 0 ? kMiniPong : kPong, random.below(3));
    drawPaddle(random, rules);
    rules.ball.steady = true;
    rules.ball.count = 20;
    const double pace = drawScale(random, 50, 3000);
    rules.ball.start.speed = {pace, pace};
    Scene scene(rules, {}, seed);
    CAPTURE(seed);

    Input input;
    double topSpeed = 0;
    double leastRoom = 0;
    double leastPaddleRoom = 0;
    while (scene.world.tick < 300 && scene.world.outcome == Outcome::playing) {
        mash(random, scene.world, input);
        if (seed % 3 == 0 && scene.world.tick % 20 == 0) {
            input.players[0].pointer = static_cast<std::int16_t>(random.below(1200));
        }
        step(scene.world, input, scene.events);
        const Surveyor surveyor(scene.world);
        const Polygon paddle = polygonOf(scene.paddle(), rules.paddle.shape);
        for (const Ball& ball : scene.world.balls) {
            topSpeed = std::max(topSpeed, length(ball.velocity));
            leastRoom = std::min(leastRoom, surveyor.clearance(ball.position, ball.radius));
            if (ball.flies() && ball.visits[0] != Visit::squeezed) {
                leastPaddleRoom = std::min(leastPaddleRoom, distanceTo(paddle, ball.position) - ball.radius);
            }
        }
    }
    CHECK(topSpeed <= 1.25 * pace * (1 + 1e-9));
    CHECK(leastRoom > -kOverlapTolerance);
    CHECK(leastPaddleRoom > -kPaddleTolerance);
}
