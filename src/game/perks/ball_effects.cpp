#include "minipong/game/aiming.hpp"
#include "minipong/game/moves.hpp"
#include "minipong/game/perk_effects.hpp"
#include "minipong/game/perks.hpp"
#include "minipong/game/room.hpp"
#include "minipong/physics/trig.hpp"

namespace minipong::game {
namespace {

/// Of an ordinary ball's, whatever perks have made of that.
constexpr double kSparkRadius = 0.55;
constexpr double kSparkFanDegrees = 55;

/// A small ball that has achieved nothing for so many seconds goes out.
constexpr double kSparkIdleSeconds = 6;

/// Finding the bricks takes a look at all of them, so balls are steered only this often.
constexpr double kBendSeconds = 1.0 / 40;

} // namespace

void releaseSparks(World& world, const Firing& firing, Events& events) {
    const Paddle& paddle = world.players[firing.seat].paddle;
    const double radius = std::max(1.0, kSparkRadius * world.baseRules.ball.start.radius);
    // Never inside or behind the paddle.
    const double lacking =
        paddle.thickness + 2 * radius - dot(firing.position - paddle.centre, paddle.forward());
    const std::optional<Vec2> place =
        freePlaceFor(world, {firing.position + paddle.forward() * std::max(0.0, lacking), radius});
    const auto model = std::ranges::find(world.balls, false, &Ball::isSpark);
    if (!place || model == world.balls.end()) {
        return;
    }
    Ball spark{.position = *place,
               .previous = *place,
               .radius = radius,
               .cruiseSpeed = model->cruiseSpeed,
               .lastUseful = world.tick,
               .owner = static_cast<std::uint8_t>(firing.seat),
               .pierces = static_cast<std::uint8_t>(world.perks.count(Boost::sparkPierce)),
               .slips = !world.parts.empty(),
               .origin = firing.origin,
               .bounces = static_cast<std::uint8_t>(world.perks.count(Boost::sparkBounces))};
    const auto room = kMaxSparks - std::ranges::count(world.balls, true, &Ball::isSpark);
    Random random = drawChances(world);
    for (int made = 0; made < std::min<std::ptrdiff_t>(firing.count(), room); ++made) {
        const double share = (made + random.fraction()) / firing.count();
        spark.velocity = rotated(paddle.forward(), physics::direction((2 * share - 1) * kSparkFanDegrees)) *
                         std::min(spark.cruiseSpeed * world.pace, kMaxSpeed);
        world.balls.push_back(spark);
    }
    events.push_back({.kind = EventKind::perkActed,
                      .position = *place,
                      .subject = static_cast<int>(Effect::sparks),
                      .seat = firing.seat,
                      .cause = {.origin = firing.origin}});
}

void steerBalls(World& world) {
    const EnumArray<Boost, double>& boosts = world.perks.boosts;
    const Tick period = world.ticksOf(kBendSeconds);
    if (world.tick % period != 0) {
        return;
    }
    const double seconds = world.secondsOf(period);
    const bool seeksBricks = boosts[Boost::homing] > 0 || boosts[Boost::sparkHoming] > 0;
    const std::vector<Vec2> lures = seeksBricks ? luresOf(world) : std::vector<Vec2>{};
    for (Ball& ball : world.balls) {
        const Paddle& paddle = world.players[ball.owner].paddle;
        if (const double rate = boosts[ball.isSpark() ? Boost::sparkHoming : Boost::homing]; rate > 0) {
            bendTowards(ball, lures, rate * seconds);
        }
        if (boosts[Boost::homecoming] > 0 && ball.flies() && !ball.isSpark() &&
            dot(ball.velocity, paddle.forward()) < 0) {
            bendTowards(ball, std::array{paddle.centre}, boosts[Boost::homecoming] * seconds);
        }
    }
}

void saveBalls(World& world, Events& events) {
    std::erase_if(world.balls, [&](const Ball& ball) {
        return ball.isSpark() && world.tick - ball.lastUseful > world.ticksOf(kSparkIdleSeconds);
    });
    const bool isLastBall = std::ranges::count(world.balls, false, &Ball::isSpark) == 1;
    for (Ball& ball : world.balls) {
        const Paddle& paddle = world.players[ball.owner].paddle;
        const bool hasHelp = ball.isSpark() ? ball.bounces > 0 : isLastBall && world.build.nets > 0;
        if (!hasHelp || dot(ball.velocity, paddle.forward()) >= 0 ||
            !isBeyond(paddle.side, ball.position, -ball.radius, world.rules.field)) {
            continue;
        }
        ball.position = world.bounds().grown(-ball.radius).nearestTo(ball.position);
        ball.velocity = reflect(ball.velocity, paddle.forward());
        // It passes through the paddle from behind.
        ball.visits[ball.owner] = Visit::squeezed;
        if (ball.isSpark()) {
            --ball.bounces;
        } else {
            --world.build.nets;
            events.push_back({.kind = EventKind::ballSaved,
                              .position = ball.position,
                              .normal = paddle.forward(),
                              .seat = ball.owner});
        }
    }
}

} // namespace minipong::game
