#include "minipong/game/moves.hpp"

#include "minipong/game/serve.hpp"
#include "minipong/physics/trig.hpp"

namespace minipong::game {
namespace {

constexpr int kSmashBricks = 3;

/// A press blocks the next for so many seconds, so that hammering does not pay.
constexpr double kSmashBlockSeconds = 0.4;

/// Longer than the press of a smash.
constexpr double kPullDelaySeconds = 0.15;
constexpr double kPullSeconds = 2;
constexpr double kBricksPerPull = 10;
constexpr double kPullDegreesPerSecond = 170;

/// A pulled ball heads for the place on the paddle's column that is this far ahead, as a share of the field.
constexpr double kPullLookAhead = 0.15;

/// But no further than this to the side for each pixel ahead, so that it never flies flat.
constexpr double kMaxPullSlope = 1.4;

/// In widths of the field a second.
constexpr double kPickupPullSpeed = 0.4;

void bendTowardsColumn(const World& world, const Paddle& paddle, Ball& ball) {
    const double ahead = kPullLookAhead * depthFrom(paddle.side, world.rules.field);
    const double slope =
        std::clamp(dot(paddle.centre - ball.position, paddle.lane()) / ahead, -kMaxPullSlope, kMaxPullSlope);
    const Vec2 wanted =
        paddle.forward() * physics::signOf(dot(ball.velocity, paddle.forward())) + paddle.lane() * slope;
    const double offCourse = physics::degreesOf({dot(ball.velocity, wanted), cross(ball.velocity, wanted)});
    ball.velocity = rotated(ball.velocity, physics::direction(physics::approach(
                                               0, offCourse, kPullDegreesPerSecond * world.stepSeconds())));
}

void drawTowardsColumn(const World& world, const Paddle& paddle, FallingPickup& falling) {
    const double most = kPickupPullSpeed * dot(world.rules.field, paddle.lane()) * world.stepSeconds();
    falling.position +=
        paddle.lane() * physics::approach(0, dot(paddle.centre - falling.position, paddle.lane()), most);
}

} // namespace

void followButtons(World& world, const Input& input) {
    if (!world.rules.paddle.smash && !hasPull(world.rules)) {
        return;
    }
    for (int seat = 0; seat < world.seatCount(); ++seat) {
        Player& player = world.players[seat];
        player.buttonHeldFor = input.players[seat].fire ? player.buttonHeldFor + 1 : 0;
        if (player.buttonHeldFor == 1 && world.rules.paddle.smash && !awaitsServe(world)) {
            if (world.tick >= player.smashBlockedUntil) {
                player.smashUntil =
                    world.tick + world.ticksOf(kSmashSeconds * world.perks.factor(Boost::smashTime));
            }
            player.smashBlockedUntil = world.tick + world.ticksOf(kSmashBlockSeconds);
        }
    }
}

bool trySmash(World& world, Ball& ball, const Cause& cause, Events& events) {
    Player& player = world.players[ball.owner];
    if (world.tick >= player.smashUntil) {
        if (world.tick < player.smashBlockedUntil && !player.modifiers().gun) {
            events.push_back(
                {EventKind::smashMissed, ball.position, player.paddle.forward(), 0, 0, ball.owner});
        }
        return false;
    }
    player.smashBlockedUntil = 0;
    smash(world, ball, cause, events);
    return true;
}

void smash(World& world, Ball& ball, const Cause& cause, Events& events) {
    ball.smashed = true;
    ball.pierces = static_cast<std::uint8_t>(
        std::max<int>(ball.pierces, kSmashBricks + world.perks.count(Boost::smashBricks)));
    events.push_back({EventKind::smashed, ball.position, forwardOf(sideOf(world, ball.owner)), 0, 0,
                      ball.owner, 0, cause});
}

bool isPulling(const World& world, const Player& player) {
    return player.buttonHeldFor > world.ticksOf(kPullDelaySeconds) && hasPull(world.rules) &&
           player.pullSpent < 1 && !player.modifiers().gun && std::ranges::any_of(world.balls, &Ball::flies);
}

void pull(World& world, Events& events) {
    for (int seat = 0; seat < world.seatCount(); ++seat) {
        Player& player = world.players[seat];
        if (!isPulling(world, player)) {
            continue;
        }
        if (player.buttonHeldFor == world.ticksOf(kPullDelaySeconds) + 1) {
            events.push_back(
                {.kind = EventKind::pullStarted, .position = player.paddle.centre, .seat = seat});
        }
        player.pullSpent =
            std::min(1.0, player.pullSpent +
                              world.stepSeconds() / (kPullSeconds * world.perks.factor(Boost::pullTime)));
        for (Ball& ball : world.balls) {
            if (ball.flies() && ball.owner == seat) {
                bendTowardsColumn(world, player.paddle, ball);
            }
        }
        for (FallingPickup& falling : world.pickups) {
            if (falling.owner == seat && !typeOf(falling.pickup).bad) {
                drawTowardsColumn(world, player.paddle, falling);
            }
        }
    }
}

void chargePull(Player& player) {
    // Ten tenths do not come to exactly one.
    constexpr double kCrumb = 1e-9;
    const double spent = player.pullSpent - 1 / kBricksPerPull;
    player.pullSpent = spent < kCrumb ? 0 : spent;
}

bool hasPull(const Rules& rules) {
    return rules.paddle.pull && rules.mode->hasBricks;
}

} // namespace minipong::game
