#include "minipong/game/serve.hpp"

#include "minipong/game/bounce.hpp"
#include "minipong/game/room.hpp"
#include "minipong/physics/trig.hpp"

namespace minipong::game {
namespace {

using physics::direction;

/// How far from the middle of the paddle a serve starts, and how far and fast steering slides it.
constexpr Range kServeGrip{0.15, 0.35};
constexpr double kMaxServeGrip = 0.75;
constexpr double kServeSlidePerSecond = 1.5;

/// A serve from the open field goes this far off straight at the paddle.
constexpr Range kServeDegrees{10, 35};

/// So many random places are tried for a free one before the ball is moved out instead.
constexpr int kPlacementTries = 8;

double drawComponent(Random& random, const std::optional<VelocityComponent>& component) {
    if (!component) {
        return 0;
    }
    const double size = random.within(component->size);
    return component->randomSign ? size * random.sign() : size;
}

double drawAngle(World& world, const BallStart& start, Side towards) {
    if (start.angle) {
        return world.random.within(*start.angle);
    }
    if (world.paddles.empty()) {
        return world.random.within({0, 360});
    }
    const double straight = Paddle{.side = towards}.mounting() + 90;
    const double offset = world.random.within(kServeDegrees);
    return straight + offset * world.random.sign();
}

Vec2 drawVelocity(World& world, const BallStart& start, Side towards) {
    Vec2 velocity;
    if (start.hasVelocity()) {
        velocity.x = drawComponent(world.random, start.vx);
        velocity.y = drawComponent(world.random, start.vy);
    } else {
        const double speed = world.random.within(start.speed);
        velocity = direction(drawAngle(world, start, towards)) * speed;
    }
    return length(velocity) > kMaxSpeed ? withLength(velocity, kMaxSpeed) : velocity;
}

Vec2 drawPosition(World& world, const BallStart& start) {
    const auto usual = [&](double extent) {
        return world.paddles.empty() ? Range{start.radius, extent - start.radius}
                                     : Range{extent / 2, extent / 2};
    };
    physics::Circle circle{.radius = start.radius};
    for (int tries = 0; tries < kPlacementTries; ++tries) {
        circle.centre.x = world.random.within(start.x.value_or(usual(world.rules.field.x)));
        circle.centre.y = world.random.within(start.y.value_or(usual(world.rules.field.y)));
        if (Rect::between({}, world.rules.field).contains(circle.bounds()) && isFree(world, circle)) {
            return circle.centre;
        }
    }
    return freePlaceFor(world, circle).value_or(circle.centre);
}

/// Puts a riding ball where its grip says, pointing where it will go.
void seat(const World& world, Ball& ball) {
    const Paddle& paddle = world.paddles.front();
    const physics::Body body = bodyOf(paddle, world.rules).after(world.stepSeconds());
    const Vec2 above{ball.grip * paddle.length / 2, -paddle.thickness / 2 - ball.radius - physics::kBodySkin};
    const Vec2 place = body.centre + rotated(above, direction(body.degrees));
    ball.position = freePlaceFor(world, {place, ball.radius}).value_or(place);

    const BallStart& start = world.rules.ball.start;
    if (ball.state == BallState::stuck || !(start.angle || start.hasVelocity())) {
        ball.velocity = aimedDirection(ball.grip, body.degrees) * length(ball.velocity);
    }
}

void release(const World& world, Ball& ball) {
    // Leaving the paddle is no return, even if the paddle catches up with the ball.
    ball.visits = {ball.ridesPaddle() ? Visit::underway : Visit::none, Visit::none};
    ball.state = BallState::flying;
    ball.lastUseful = world.tick;
}

/// A ball as `start` describes it, in a free place.
Ball makeBall(World& world, const BallStart& start, Side towards) {
    Ball ball{.radius = start.radius, .lastUseful = world.tick};
    ball.velocity = drawVelocity(world, start, towards);
    ball.cruiseSpeed = length(ball.velocity);
    if (world.paddles.size() == 1 && !start.x && !start.y) {
        const double grip = world.random.within(kServeGrip);
        ball.velocity.y = -std::abs(ball.velocity.y);
        attachToPaddle(world, ball, BallState::serving, grip * world.random.sign());
    } else {
        ball.position = drawPosition(world, start);
        ball.state = world.paddles.empty() ? BallState::flying : BallState::waiting;
    }
    ball.previous = ball.position;
    return ball;
}

} // namespace

void addFlyingBall(World& world, const BallStart& start) {
    release(world, world.balls.emplace_back(makeBall(
                       world, start, world.paddles.empty() ? Side::bottom : world.paddles.front().side)));
}

void prepareServe(World& world, Side towards) {
    const BallRules& rules = world.rules.ball;
    world.balls.clear();
    const std::size_t count = rules.list.empty() ? rules.count : rules.list.size();
    for (std::size_t index = 0; index < count; ++index) {
        Ball& ball = world.balls.emplace_back(
            makeBall(world, rules.list.empty() ? rules.start : rules.list[index], towards));
        if (ball.ridesPaddle() && count > 1) {
            const double share = static_cast<double>(index) / static_cast<double>(count - 1);
            attachToPaddle(world, ball, ball.state, physics::lerp(-kMaxServeGrip, kMaxServeGrip, share));
            ball.previous = ball.position;
        }
    }
    world.pace = 1;
    world.rally = 0;
    world.streak = 0;
}

void attachToPaddle(const World& world, Ball& ball, BallState state, double grip) {
    ball.state = state;
    ball.grip = grip;
    seat(world, ball);
}

void carryBalls(World& world, const PlayerInput& input) {
    const Paddle& paddle = world.paddles.front();
    const double moved = input.pointer ? paddle.centre.x - paddle.previous.x : input.move;
    const double slide = moved == 0 ? 0 : physics::signOf(moved) * kServeSlidePerSecond * world.stepSeconds();
    for (Ball& ball : world.balls) {
        if (ball.state == BallState::serving && world.balls.size() == 1) {
            ball.grip = std::clamp(ball.grip + slide, -kMaxServeGrip, kMaxServeGrip);
        }
        if (ball.ridesPaddle()) {
            ball.previous = ball.position;
            seat(world, ball);
        }
    }
}

void launchBalls(World& world, Events& events, std::optional<BallState> only) {
    std::optional<Vec2> from;
    for (Ball& ball : world.balls) {
        if (!ball.flies() && ball.state == only.value_or(ball.state)) {
            release(world, ball);
            from = ball.position;
        }
    }
    if (from) {
        world.serveAt = kNever;
        events.push_back({EventKind::served, *from});
    }
}

bool awaitsServe(const World& world) {
    return std::ranges::none_of(
        world.balls, [](const Ball& ball) { return ball.flies() || ball.state == BallState::stuck; });
}

bool canServe(const World& world) {
    return world.progress.cleared ||
           (!world.paddles.empty() && !std::ranges::all_of(world.balls, &Ball::flies));
}

} // namespace minipong::game
