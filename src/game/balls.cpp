#include "minipong/game/balls.hpp"

#include "minipong/game/bounce.hpp"
#include "minipong/game/bricks.hpp"
#include "minipong/game/moves.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/game/serve.hpp"

#include <utility>

namespace minipong::game {
namespace {

/// Nobody can see or hear more wall hits than this in one step, and a crowd of balls makes millions.
constexpr std::size_t kMaxWallEvents = 1024;

/// The share of the way to its proper speed that a ball covers in a second.
constexpr double kSettlingRate = 4;
constexpr double kSlowPace = 0.8;

/// What a bumper speeds a ball up to, as a multiple of its proper speed.
constexpr double kKick = 1.35;

Vec2 touchPoint(const Ball& ball, const Contact& contact) {
    return ball.position - contact.normal * ball.radius;
}

void raisePace(World& world, double gain) {
    world.pace = std::min(world.pace + gain, world.rules.ball.speedUp.limit);
}

double currentPace(const World& world, const Ball& ball) {
    const BallSpeed speed = world.modifiersOf(ball).ballSpeed;
    if (speed == BallSpeed::usual) {
        return world.pace;
    }
    return speed == BallSpeed::slow ? kSlowPace : world.rules.ball.speedUp.limit;
}

double properSpeed(const World& world, const Ball& ball) {
    return std::min(ball.cruiseSpeed * currentPace(world, ball) * (ball.smashed ? kSmashSpeed : 1),
                    kMaxSpeed);
}

/// The most that a paddle's movement may speed a ball up to.
double shoveLimit(const World& world, const Ball& ball) {
    const double factor = world.rules.paddle.shove;
    if (!world.rules.ball.steady || factor == 0) {
        return std::numeric_limits<double>::infinity();
    }
    return std::max(length(ball.velocity), factor * ball.cruiseSpeed * currentPace(world, ball));
}

void endSmash(Ball& ball) {
    if (std::exchange(ball.smashed, false)) {
        ball.pierces = 0;
        ball.velocity = ball.velocity / kSmashSpeed;
    }
}

void endSmashIfTurned(const World& world, Ball& ball) {
    if (ball.smashed && dot(ball.velocity, forwardOf(sideOf(world, ball.owner))) <= 0) {
        endSmash(ball);
    }
}

/// Returns from within this share of the way to a paddle's end are from its middle, and beyond the other from
/// its ends.
constexpr double kMiddleGrip = 0.3;
constexpr double kEndGrip = 0.55;

void meetWall(World& world, Ball& ball, const Contact& contact, Events& events, std::size_t eventLimit) {
    if (events.size() < eventLimit) {
        const double facing = dot(contact.normal, forwardOf(sideOf(world, ball.owner)));
        Cause cause = causeOf(world, ball);
        cause.facts.add(Fact::ceiling, facing < 0).add(Fact::side, facing == 0);
        events.push_back(
            {EventKind::wallHit, touchPoint(ball, contact), contact.normal, 0, 0, ball.owner, 0, cause});
    }
    bounceOffSolid(world, ball, contact.normal, world.modifiersOf(ball).randomBounces);
    ball.banked = true;
}

void meetBrick(World& world, Ball& ball, const Contact& contact, Events& events) {
    const Brick& brick = world.bricks.cells[contact.index];
    const BrickKind& kind = *brick.type().kind;
    const int power = 1 + (ball.isSpark() ? 0 : world.perks.count(Boost::ballPower));
    const Hit hit{contact.index, contact.normal, ball.owner, power, causeOf(world, ball)};
    Strike strike = strikeOfBall(world, ball.owner);
    const bool pierces = ball.pierces > 0 && brick.mustGo();
    if (pierces) {
        --ball.pierces;
        strike = strike == Strike::explosive ? strike : Strike::plough;
    }

    if (kind.kicks) {
        ball.velocity = withLength(ball.velocity, std::min(kKick * properSpeed(world, ball), kMaxSpeed));
        events.push_back({EventKind::bumped, centreOf(world, contact.index), contact.normal});
    } else if (strikeBrick(world, hit, strike, events)) {
        ball.lastUseful = world.tick;
    }
    if (!brick.stands() && (pierces || strike == Strike::plough)) {
        return;
    }

    const bool scatters = kind.scatters || world.modifiersOf(ball).randomBounces;
    if (contact.partVelocity) {
        bounceOffPart(world, ball, contact.normal, *contact.partVelocity, scatters);
    } else {
        bounceOffSolid(world, ball, contact.normal, scatters);
    }
}

void meetPaddle(World& world, Ball& ball, const Contact& contact, Events& events) {
    Player& player = world.players[contact.index];
    const Paddle& paddle = player.paddle;
    const bool first = ball.visits[contact.index] == Visit::none;
    Cause cause;
    if (first) {
        endSmash(ball);
        ball.visits[contact.index] = Visit::underway;
        ball.lastUseful = world.tick;
        ball.owner = static_cast<std::uint8_t>(contact.index);
        ball.banked = false;
        const double grip = std::abs(gripOf(ball, paddle, *contact.paddle));
        cause = causeOf(world, ball);
        cause.facts.add(Fact::middle, grip < kMiddleGrip).add(Fact::end, grip > kEndGrip);
        events.push_back({.kind = EventKind::paddleHit,
                          .position = touchPoint(ball, contact),
                          .normal = contact.normal,
                          .seat = contact.index,
                          .cause = cause});
    }
    bounceOffPaddle(world, ball, contact, first, shoveLimit(world, ball));
    if (!world.rules.ball.steady) {
        ball.cruiseSpeed =
            length(ball.velocity) / currentPace(world, ball) / (ball.smashed ? kSmashSpeed : 1);
    }

    // A ball that is only grazed on its way out has not been returned.
    if (!first || ball.isSpark() || (dot(ball.velocity, paddle.forward()) <= 0 && !world.rules.closedFloor)) {
        return;
    }
    ++world.returns;
    world.longestRally = std::max(world.longestRally, ++world.rally);
    player.streak = player.streak * world.perks.count(Boost::comboKeep) / 100;
    player.score += world.rules.mode->hasRivals ? 0 : world.rules.scoring.paddleHit;
    raisePace(world, world.rules.ball.speedUp.perReturn);
    if (player.modifiers().sticky && dot(contact.normal, paddle.forward()) > 0) {
        attachToPaddle(world, ball, BallState::stuck, gripOf(ball, paddle, *contact.paddle));
    } else if (trySmash(world, ball, cause, events)) {
        // That is its risk, where returns make the ball faster.
        raisePace(world, world.rules.ball.speedUp.perReturn);
        ball.velocity = withLength(ball.velocity, properSpeed(world, ball));
    }
}

void fly(World& world, const Collider& collider, Ball& ball, Events& events, std::size_t eventLimit) {
    Flight flight(collider, ball);
    while (ball.flies()) {
        const std::optional<Contact> contact = flight.next();
        if (!contact) {
            return;
        }
        switch (contact->surface) {
        case Surface::wall:
            meetWall(world, ball, *contact, events, eventLimit);
            break;
        case Surface::brick:
            meetBrick(world, ball, *contact, events);
            break;
        case Surface::paddle:
            meetPaddle(world, ball, *contact, events);
            break;
        }
        endSmashIfTurned(world, ball);
    }
}

} // namespace

Cause causeOf(const World& world, const Ball& ball) {
    return {Facts(ball.isSpark() ? Fact::bySpark : Fact::byBall)
                .add(ball.banked ? Fact::banked : Fact::direct)
                .add(Fact::smashed, ball.smashed)
                .add(Fact::falling, dot(ball.velocity, forwardOf(sideOf(world, ball.owner))) < 0),
            ball.origin, static_cast<int>(&ball - world.balls.data())};
}

void moveBalls(World& world, Events& events) {
    const Collider collider(world);
    const std::size_t eventLimit = events.size() + kMaxWallEvents;
    for (Ball& ball : world.balls) {
        if (ball.flies()) {
            ball.previous = ball.position;
            if (!collider.coast(ball)) {
                fly(world, collider, ball, events, eventLimit);
            }
        }
    }
}

void keepPace(World& world) {
    if (!awaitsServe(world)) {
        raisePace(world, world.rules.ball.speedUp.perSecond * world.stepSeconds());
    }
    const double share = kSettlingRate * world.stepSeconds();
    for (Ball& ball : world.balls) {
        // A current may have turned it.
        endSmashIfTurned(world, ball);
        ball.velocity =
            withLength(ball.velocity, physics::lerp(length(ball.velocity), properSpeed(world, ball), share));
    }
}

} // namespace minipong::game
