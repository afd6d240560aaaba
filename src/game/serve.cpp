#include "minipong/game/serve.hpp"

#include "minipong/game/bounce.hpp"
#include "minipong/game/room.hpp"
#include "minipong/physics/trig.hpp"

#include <cassert>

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
    if (world.rules.mode->serve == Serve::anywhere) {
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
        return world.rules.mode->serve == Serve::anywhere ? Range{start.radius, extent - start.radius}
                                                          : Range{extent / 2, extent / 2};
    };
    physics::Circle circle{.radius = start.radius};
    for (int tries = 0; tries < kPlacementTries; ++tries) {
        circle.centre.x = world.random.within(start.x.value_or(usual(world.rules.field.x)));
        circle.centre.y = world.random.within(start.y.value_or(usual(world.rules.field.y)));
        if (world.bounds().contains(circle.bounds()) && isFree(world, circle)) {
            return circle.centre;
        }
    }
    return freePlaceFor(world, circle).value_or(circle.centre);
}

/// Puts a riding ball where its grip says, pointing where it will go.
void placeOnPaddle(const World& world, Ball& ball) {
    assert(ball.ridesPaddle());
    const Paddle& paddle = world.players[ball.owner].paddle;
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
    ball.visits = {};
    ball.visits[ball.owner] = ball.ridesPaddle() ? Visit::underway : Visit::none;
    ball.state = BallState::flying;
    ball.lastUseful = world.tick;
}

/// A ball as `start` describes it, in a free place.
Ball makeBall(World& world, const BallStart& start, int seat) {
    const Serve serve = world.rules.mode->serve;
    const Side side = sideOf(world, seat);
    Ball ball{.radius = start.radius, .lastUseful = world.tick, .owner = static_cast<std::uint8_t>(seat)};
    ball.velocity = drawVelocity(world, start, side);
    ball.cruiseSpeed = length(ball.velocity);
    if (serve == Serve::fromPaddle && !start.x && !start.y) {
        const double grip = world.random.within(kServeGrip);
        if (dot(ball.velocity, forwardOf(side)) < 0) {
            ball.velocity = reflect(ball.velocity, forwardOf(side));
        }
        attachToPaddle(world, ball, BallState::serving, grip * world.random.sign());
    } else {
        ball.position = drawPosition(world, start);
        ball.state = serve == Serve::anywhere ? BallState::flying : BallState::waiting;
    }
    ball.previous = ball.position;
    return ball;
}

template <typename Predicate>
void launchWhere(World& world, Events& events, Predicate isDue) {
    const Ball* last = nullptr;
    for (Ball& ball : world.balls) {
        if (isDue(ball)) {
            release(world, ball);
            last = &ball;
        }
    }
    if (last != nullptr) {
        world.serveAt = kNever;
        events.push_back({.kind = EventKind::served, .position = last->position, .seat = last->owner});
    }
}

} // namespace

void addFlyingBall(World& world, const BallStart& start, int seat) {
    release(world, world.balls.emplace_back(makeBall(world, start, seat)));
}

void prepareServe(World& world, int seat) {
    const BallRules& rules = world.rules.ball;
    world.balls.clear();
    const std::size_t count = rules.list.empty() ? rules.count : rules.list.size();
    for (std::size_t index = 0; index < count; ++index) {
        Ball& ball = world.balls.emplace_back(
            makeBall(world, rules.list.empty() ? rules.start : rules.list[index], seat));
        if (ball.ridesPaddle() && count > 1) {
            const double share = static_cast<double>(index) / static_cast<double>(count - 1);
            attachToPaddle(world, ball, ball.state, physics::lerp(-kMaxServeGrip, kMaxServeGrip, share));
            ball.previous = ball.position;
        }
    }
    world.pace = 1;
    world.rally = 0;
    for (Player& player : world.players) {
        player.streak = 0;
    }
}

void attachToPaddle(const World& world, Ball& ball, BallState state, double grip) {
    ball.state = state;
    ball.grip = grip;
    placeOnPaddle(world, ball);
}

void carryBalls(World& world, const Input& input) {
    for (Ball& ball : world.balls) {
        if (!ball.ridesPaddle()) {
            continue;
        }
        if (ball.state == BallState::serving && world.balls.size() == 1) {
            const Paddle& paddle = world.players[ball.owner].paddle;
            const PlayerInput& steering = input.players[ball.owner];
            const double moved =
                steering.pointer ? dot(paddle.centre - paddle.previous, paddle.lane()) : steering.move;
            // The grip runs from the paddle's own left to its right, which may be against its lane.
            const double along = moved * dot(paddle.lane(), perpendicular(paddle.forward()));
            const double slide =
                along == 0 ? 0 : physics::signOf(along) * kServeSlidePerSecond * world.stepSeconds();
            ball.grip = std::clamp(ball.grip + slide, -kMaxServeGrip, kMaxServeGrip);
        }
        ball.previous = ball.position;
        placeOnPaddle(world, ball);
    }
}

void launchBalls(World& world, Events& events) {
    launchWhere(world, events, [](const Ball& ball) { return !ball.flies(); });
}

void releaseUnstuckBalls(World& world, Events& events) {
    launchWhere(world, events, [&](const Ball& ball) {
        return ball.state == BallState::stuck && !world.modifiersOf(ball).sticky;
    });
}

bool awaitsServe(const World& world) {
    return std::ranges::none_of(
        world.balls, [](const Ball& ball) { return ball.flies() || ball.state == BallState::stuck; });
}

bool canServe(const World& world) {
    return (world.progress.cleared && !world.run.awaitsChoice()) ||
           (world.rules.mode->hasPlayers() && !std::ranges::all_of(world.balls, &Ball::flies));
}

} // namespace minipong::game
