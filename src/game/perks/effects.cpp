#include "minipong/game/balls.hpp"
#include "minipong/game/bricks.hpp"
#include "minipong/game/moves.hpp"
#include "minipong/game/perk_effects.hpp"
#include "minipong/game/perks.hpp"
#include "minipong/game/pickups.hpp"
#include "minipong/game/room.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/physics/trig.hpp"

namespace minipong::game {
namespace {

constexpr std::size_t kMaxPerkShots = 120;
constexpr std::size_t kMaxPerkDrops = 20;
constexpr int kMaxPierces = 30;
constexpr std::ptrdiff_t kMaxGrownBalls = 4;
/// With so many, no pickup is given that could bring more.
constexpr std::size_t kCrowdOfBalls = 100;

/// The one that set it off, or else the first that is no small one. Null if there is none in flight.
Ball* ballOf(World& world, const Firing& firing) {
    if (firing.ball != kNoBall) {
        return world.balls[firing.ball].flies() ? &world.balls[firing.ball] : nullptr;
    }
    const auto found =
        std::ranges::find_if(world.balls, [](const Ball& ball) { return ball.flies() && !ball.isSpark(); });
    return found == world.balls.end() ? nullptr : &*found;
}

/// Side by side, the more the wider.
void fireShots(World& world, const Firing& firing, Events& events) {
    constexpr double kPitch = 26;
    const Paddle& paddle = world.players[firing.seat].paddle;
    const Vec2 muzzle = paddle.centre + paddle.forward() * paddle.thickness;
    for (int shot = 0; shot < firing.count() && world.shots.size() < kMaxPerkShots; ++shot) {
        const double aside =
            (shot - (firing.count() - 1) / 2.0) * kPitch * world.rules.field.x / kPlannedField.x;
        if (const Vec2 place = muzzle + paddle.lane() * aside; world.bounds().contains(place)) {
            world.shots.push_back({place, place, firing.seat, firing.origin});
        }
    }
    events.push_back({.kind = EventKind::shotFired, .position = muzzle, .seat = firing.seat});
}

bool growSpark(World& world, Ball& ball) {
    const double radius = world.rules.ball.start.radius;
    const std::optional<Vec2> place = freePlaceFor(world, {ball.position, radius});
    if (!ball.isSpark() || !place ||
        std::ranges::count(world.balls, false, &Ball::isSpark) >= kMaxGrownBalls) {
        return false;
    }
    ball.origin = {};
    ball.position = *place;
    ball.radius = radius;
    ball.slips = !world.parts.empty();
    return true;
}

bool aimAtBrick(const World& world, Ball& ball) {
    const std::vector<Mark> marks = marksOf(world);
    const auto nearest = std::ranges::min_element(
        marks, {}, [&](const Mark& mark) { return squaredLength(mark.centre - ball.position); });
    if (nearest == marks.end() || nearest->centre == ball.position) {
        return false;
    }
    ball.velocity = withLength(nearest->centre - ball.position, length(ball.velocity));
    return true;
}

/// Returns whether there is anything to see.
bool changeBall(World& world, const Firing& firing, Ball& ball, Events& events) {
    const Vec2 forward = forwardOf(sideOf(world, ball.owner));
    switch (firing.rule->effect) {
    case Effect::grow:
        return growSpark(world, ball);
    case Effect::pierce:
        ball.pierces = static_cast<std::uint8_t>(
            std::max<int>(ball.pierces, std::min(ball.pierces + firing.count(), kMaxPierces)));
        return true;
    case Effect::aim:
        return aimAtBrick(world, ball);
    case Effect::lift:
        ball.velocity = dot(ball.velocity, forward) < 0 ? reflect(ball.velocity, forward) : ball.velocity;
        return true;
    default:
        if (!ball.smashed && !ball.isSpark() && dot(ball.velocity, forward) > 0) {
            smash(world, ball, {Fact::byBall, firing.origin, causeOf(world, ball).ball}, events);
            ball.velocity =
                withLength(ball.velocity, std::min(length(ball.velocity) * kSmashSpeed, kMaxSpeed));
        }
        return false;
    }
}

/// It lasts that long from now, and does not add up.
void giveEffect(World& world, const Firing& firing, Pickup pickup, Events& events) {
    ActiveEffects& effects = world.players[firing.seat].effects;
    if (typeOf(pickup).seconds == 0) {
        if (world.balls.size() < kCrowdOfBalls) {
            applyPickup(world, pickup, firing.seat, events);
        }
        return;
    }
    effects.set(pickup, std::max(effects.ticksLeft(pickup), world.ticksOf(std::max(0.0, firing.amount()))));
}

} // namespace

Random drawChances(World& world) {
    return {combine(~world.seed, ++world.build.chances)};
}

Vec2 placeFor(World& world, const Firing& firing, Vec2 there) {
    switch (firing.rule->at) {
    case Spot::ball:
        if (const Ball* ball = ballOf(world, firing)) {
            there = ball->position;
        }
        break;
    case Spot::paddle:
        there = world.players[firing.seat].paddle.centre;
        break;
    case Spot::ceiling:
        there = {drawChances(world).fraction() * world.rules.field.x, 0};
        break;
    case Spot::anyBrick:
        if (const std::vector<Mark> marks = marksOf(world); !marks.empty()) {
            there = marks[drawChances(world).below(static_cast<int>(marks.size()))].centre;
        }
        break;
    case Spot::there:
        break;
    }
    return world.bounds().nearestTo(there);
}

void applyEffect(World& world, const Firing& firing, Events& events) {
    const PerkRule& rule = *firing.rule;
    Player& player = world.players[firing.seat];
    Event shown{.kind = EventKind::perkActed,
                .position = firing.position,
                .subject = static_cast<int>(rule.effect),
                .seat = firing.seat,
                .cause = {.origin = firing.origin}};
    // Only a life is of use once the level or the ball has gone.
    if (world.outcome != Outcome::playing || (!isRunning(world) && rule.effect != Effect::life)) {
        return;
    }
    switch (rule.effect) {
    case Effect::blast:
        blastBricks(world, firing, events);
        break;
    case Effect::burn:
        igniteBricks(world, firing, events);
        break;
    case Effect::lightning:
        sendLightning(world, firing, events);
        break;
    case Effect::column:
    case Effect::row:
        fireBeam(world, firing,
                 rule.effect == Effect::column ? player.paddle.forward() : player.paddle.lane(), events);
        break;
    case Effect::shots:
        fireShots(world, firing, events);
        break;
    case Effect::sparks:
        releaseSparks(world, firing, events);
        break;
    case Effect::grow:
    case Effect::pierce:
    case Effect::aim:
    case Effect::lift:
    case Effect::smash:
        if (Ball* ball = ballOf(world, firing); ball != nullptr && changeBall(world, firing, *ball, events)) {
            shown.position = ball->position;
            events.push_back(shown);
        }
        break;
    case Effect::combo:
        player.streak =
            std::clamp(player.streak + static_cast<int>(firing.amount()) * kBricksPerComboStep, 0, 1'000'000);
        break;
    case Effect::meter:
        player.pullSpent = std::clamp(player.pullSpent - firing.amount() / 100, 0.0, 1.0);
        break;
    case Effect::give:
    case Effect::drop: {
        const std::size_t first = events.size();
        if (rule.effect == Effect::give) {
            giveEffect(world, firing, rule.pickup.value(), events);
        } else if (world.pickups.size() < kMaxPerkDrops) {
            dropPickup(world, rule.pickup.value(), firing.position, firing.seat);
        }
        for (Event& event : std::span(events).subspan(first)) {
            event.cause.origin = firing.origin;
        }
        break;
    }
    case Effect::net:
        world.build.nets = std::min(world.build.nets + firing.count(), kMaxNets);
        events.push_back(shown);
        break;
    case Effect::life:
        addLife(world, firing.seat);
        events.push_back(shown);
        break;
    case Effect::multiply:
        break;
    }
}

} // namespace minipong::game
