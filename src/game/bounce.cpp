#include "minipong/game/bounce.hpp"

#include "minipong/physics/trig.hpp"

namespace minipong::game {
namespace {

using physics::direction;
using physics::signOf;

constexpr double kMaxScatterDegrees = 70;

/// A ball that has achieved nothing for this long may be in a loop, and is nudged at every bounce.
constexpr double kLoopSeconds = 4;
constexpr double kLoopNudgeDegrees = 12;

/// The least that a return differs from dead straight, which two resting paddles would repeat for ever.
constexpr double kMinReturnDegrees = 2;

/// How fast a ball draws away from a moving paddle at least (pixels a second).
constexpr double kMinSeparation = 20;

/// Above this cosine a normal is that of the paddle's face, and above kFrontCosine that of its front half.
constexpr double kFaceCosine = 1 - 1e-9;
constexpr double kFrontCosine = 1e-6;
/// A speed that has been set to a limit may come out above it by this share.
constexpr double kRounding = 1e-12;

/// Turns `velocity` just enough to be `minDegrees` away from running along `axis`.
Vec2 keptAwayFrom(Vec2 axis, Vec2 velocity, double minDegrees) {
    const double speed = length(velocity);
    const Vec2 limit = direction(minDegrees) * speed;
    const double across = cross(axis, velocity);
    if (std::abs(across) >= limit.y) {
        return velocity;
    }
    return axis * (signOf(dot(axis, velocity)) * limit.x) + perpendicular(axis) * (signOf(across) * limit.y);
}

/// Replaces a dull path: one along the paddle's lane, one straight across, or one that may repeat.
Vec2 withoutDullPath(World& world, const Ball& ball, Vec2 normal, double minFromStraight) {
    const double minAngle = world.rules.ball.minAngle;
    if (minAngle <= 0) {
        return ball.velocity;
    }
    Vec2 velocity = ball.velocity;
    if (world.tick - ball.lastUseful > world.ticksOf(kLoopSeconds)) {
        velocity = rotated(velocity, direction(world.random.within({-kLoopNudgeDegrees, kLoopNudgeDegrees})));
    }
    const Vec2 lane = laneOf(sideOf(world, ball.owner));
    velocity = keptAwayFrom(lane, keptAwayFrom(perpendicular(lane), velocity, minFromStraight), minAngle);
    return dot(velocity, normal) > 0 ? velocity : ball.velocity;
}

/// A mirror bounce off a surface that moves; a ball that is already leaving goes on.
Vec2 mirrored(Vec2 velocity, Vec2 normal, Vec2 surfaceVelocity) {
    const Vec2 relative = velocity - surfaceVelocity;
    return dot(relative, normal) < 0 ? reflect(relative, normal) + surfaceVelocity : velocity;
}

/// The return that the rules ask for off the paddle's front.
Vec2 returned(const World& world, const Ball& ball, const Contact& contact, Vec2 facing) {
    const PaddleRules& rules = world.rules.paddle;
    const bool onSlope = rules.shape == PaddleShape::trapezoid && dot(contact.normal, facing) < kFaceCosine;
    const Vec2 swing = contact.paddle->swingAt(ball.position - contact.normal * ball.radius);

    Vec2 velocity;
    if (onSlope || rules.bounce == Bounce::mirror) {
        velocity = mirrored(ball.velocity, contact.normal, swing);
    } else if (rules.bounce == Bounce::flip) {
        velocity = mirrored(ball.velocity, facing, swing);
    } else {
        const double grip = gripOf(ball, world.players[contact.index].paddle, *contact.paddle);
        velocity = aimedDirection(grip, contact.paddle->degrees) * length(ball.velocity);
    }
    return velocity + contact.paddle->velocity * rules.friction;
}

/// Makes the ball leave the surface, at no more than `maxSpeed` unless it needs more to get away.
Vec2 separated(Vec2 velocity, Vec2 normal, Vec2 surfaceVelocity, double maxSpeed) {
    velocity = mirrored(velocity, normal, surfaceVelocity);
    if (length(velocity) > maxSpeed) {
        velocity = withLength(velocity, maxSpeed);
    }
    if (surfaceVelocity == Vec2{}) {
        return velocity;
    }
    const double needed = dot(surfaceVelocity, normal) + kMinSeparation;
    if (dot(velocity, normal) >= needed) {
        return velocity;
    }
    // Turn the ball outwards rather than push it, so that it gains speed only where it must.
    const Vec2 along = perpendicular(normal);
    const double spare = std::sqrt(std::max(0.0, squaredLength(velocity) - needed * needed));
    return normal * needed + along * (signOf(dot(velocity, along)) * std::max(spare, kMinSeparation));
}

} // namespace

void bounceOffSolid(World& world, Ball& ball, Vec2 normal, bool scatter) {
    if (scatter) {
        const double degrees = world.random.within({-kMaxScatterDegrees, kMaxScatterDegrees});
        ball.velocity = rotated(normal, direction(degrees)) * length(ball.velocity);
    } else {
        ball.velocity = reflect(ball.velocity, normal);
    }
    ball.velocity = withoutDullPath(world, ball, normal, world.rules.ball.minAngle / 2);
}

void bounceOffPart(World& world, Ball& ball, Vec2 normal, Vec2 surfaceVelocity, bool scatter) {
    const double speed = length(ball.velocity);
    // A brick may also catch up with a ball that is leaving.
    if (dot(ball.velocity, normal) < 0) {
        bounceOffSolid(world, ball, normal, scatter);
    }
    const Vec2 pushed = separated(ball.velocity, normal, surfaceVelocity, speed);
    if (length(pushed) <= speed * (1 + kRounding)) {
        ball.velocity = pushed;
    } else {
        ball.slips = true;
    }
}

void bounceOffPaddle(World& world, Ball& ball, const Contact& contact, bool first, double speedLimit) {
    const double speedBefore = length(ball.velocity);
    const Vec2 facing = aimedDirection(0, contact.paddle->degrees);
    if (first && dot(contact.normal, facing) > kFrontCosine) {
        ball.velocity = returned(world, ball, contact, facing);
        ball.velocity = withoutDullPath(world, ball, contact.normal, kMinReturnDegrees);
    }
    // Only the first contact may add speed freely: a ball between paddle and wall would gain without end.
    const Vec2 surfaceVelocity = contact.paddle->velocityAt(ball.position - contact.normal * ball.radius);
    const Vec2 pushed = separated(ball.velocity, contact.normal, surfaceVelocity,
                                  first ? std::min(speedLimit, kMaxSpeed) : speedBefore);
    if (length(pushed) <= speedLimit * (1 + kRounding)) {
        ball.velocity = pushed;
        return;
    }
    ball.velocity = withLength(mirrored(ball.velocity, contact.normal, {}), speedLimit);
    ball.visits[contact.index] = Visit::squeezed;
}

Vec2 aimedDirection(double grip, double paddleDegrees) {
    return direction(paddleDegrees - 90 + grip * kMaxAimDegrees);
}

double gripOf(const Ball& ball, const Paddle& paddle, const physics::Body& body) {
    return std::clamp(dot(ball.position - body.centre, direction(body.degrees)) / (paddle.length / 2), -1.0,
                      1.0);
}

} // namespace minipong::game
