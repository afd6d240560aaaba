#include "minipong/game/pickups.hpp"

#include "minipong/game/collision.hpp"
#include "minipong/game/difficulty.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/physics/trig.hpp"

#include <utility>

namespace minipong::game {
namespace {

/// Sizes and speeds are given for a field of this size, and scaled to the real one.
constexpr Vec2 kReferenceField{560, 460};
constexpr Vec2 kPickupSize{40, 20};
constexpr double kFallingSpeed = 50;
constexpr double kMagnetSpeed = 50;
constexpr double kWidthStep = 18;

/// As factors of the paddle's own width.
constexpr Range kWidthLimits{0.5, 2};
constexpr int kMaxSpareLives = 3;
constexpr double kMoreTimeSeconds = 7;
constexpr double kSplitDegrees = 25;
/// A split adds no balls beyond this: more would be a blur, and splits multiply.
constexpr std::size_t kMaxPickupBalls = 27;

Vec2 scaledToField(const World& world, Vec2 size) {
    return {size.x * world.rules.field.x / kReferenceField.x,
            size.y * world.rules.field.y / kReferenceField.y};
}

bool isAllowed(const World& world, Pickup pickup) {
    return !typeOf(pickup).bad || scaleOf(world.rules.difficulty).dropsBadPickups;
}

void startEffect(World& world, const PickupType& type) {
    for (const PickupType& other : kPickupTypes) {
        if (type.group != EffectGroup::none && other.group == type.group && other.pickup != type.pickup) {
            world.effects[other.pickup] = 0;
        }
    }
    Tick& left = world.effects[type.pickup];
    left = (type.addsUp ? left : 0) + world.ticksOf(type.seconds);
}

void changeWidth(World& world, double steps) {
    Paddle& paddle = world.paddles.front();
    const double wanted = paddle.length + steps * scaledToField(world, {kWidthStep, 0}).x;
    const double own = world.rules.paddle.width;
    paddle.resize(std::clamp(wanted, own * kWidthLimits.min, own * kWidthLimits.max), world.rules.field);
}

void addBall(World& world) {
    BallStart start = world.rules.ball.start;
    start.x = start.y = std::nullopt;
    if (world.balls.size() < kMaxBalls) {
        addFlyingBall(world, start);
    }
}

void splitBalls(World& world) {
    const std::size_t count = world.balls.size();
    for (std::size_t index = 0; index < count && world.balls.size() + 2 <= kMaxPickupBalls; ++index) {
        for (const double degrees : {-kSplitDegrees, kSplitDegrees}) {
            Ball twin = world.balls[index];
            twin.state = BallState::flying;
            twin.velocity = rotated(twin.velocity, physics::direction(degrees));
            world.balls.push_back(twin);
        }
    }
}

Pickup drawMystery(World& world) {
    std::vector<Pickup> choices;
    for (const PickupType& type : kPickupTypes) {
        if (type.pickup != Pickup::mystery && type.pickup != Pickup::joker && isAllowed(world, type.pickup)) {
            choices.push_back(type.pickup);
        }
    }
    return choices[world.random.below(static_cast<int>(choices.size()))];
}

/// Everything but the joker and the mystery, which stand for other pickups.
void applyPlain(World& world, Pickup pickup, Events& events) {
    const PickupType& type = typeOf(pickup);
    const int points = static_cast<int>(type.points * scaleOf(world.rules.difficulty).points);
    world.score[0] += points;
    events.push_back(
        {EventKind::pickupCaught, world.paddles.front().centre, {}, static_cast<int>(pickup), points});
    if (type.seconds > 0) {
        startEffect(world, type);
    }
    switch (pickup) {
    case Pickup::wider:
    case Pickup::narrower:
        changeWidth(world, type.bad ? -1 : 1);
        break;
    case Pickup::life:
        world.lives =
            world.rules.lives == 0 ? 0 : std::min(world.lives + 1, world.rules.lives + kMaxSpareLives);
        break;
    case Pickup::extraBall:
        addBall(world);
        break;
    case Pickup::split:
        splitBalls(world);
        break;
    case Pickup::moreTime:
        for (const PickupType& running : kPickupTypes) {
            if (running.addsUp && world.effects.has(running.pickup)) {
                world.effects[running.pickup] += world.ticksOf(kMoreTimeSeconds);
            }
        }
        break;
    case Pickup::reset:
        world.effects = {};
        break;
    default:
        break;
    }
}

void applyJoker(World& world, Events& events) {
    applyPlain(world, Pickup::joker, events);
    for (const FallingPickup& falling : std::exchange(world.pickups, {})) {
        if (!typeOf(falling.pickup).bad && falling.pickup != Pickup::mystery &&
            falling.pickup != Pickup::joker) {
            applyPlain(world, falling.pickup, events);
            applyPlain(world, falling.pickup, events);
        }
    }
}

bool isAttracted(const World& world, Pickup pickup) {
    const bool immune = pickup == Pickup::moreTime || pickup == Pickup::mystery || pickup == Pickup::reset;
    return !immune && world.effects.has(typeOf(pickup).bad ? Pickup::badMagnet : Pickup::goodMagnet);
}

/// Moves the pickups, and takes out those that the paddle catches.
std::vector<Pickup> fallAndCatch(World& world) {
    const Paddle& paddle = world.paddles.front();
    const Rect paddleSweep = paddle.bounds().united(paddle.bounds().moved(paddle.previous - paddle.centre));
    const double drift = scaledToField(world, {kMagnetSpeed, 0}).x * world.stepSeconds();
    const Vec2 size = pickupSize(world);

    for (FallingPickup& falling : world.pickups) {
        falling.previous = falling.position;
        falling.position.y += fallingSpeed(world) * world.stepSeconds();
        if (isAttracted(world, falling.pickup)) {
            falling.position.x = physics::approach(falling.position.x, paddle.centre.x, drift);
        }
    }
    const auto isCaught = [&](const FallingPickup& falling) {
        const Rect path = Rect::around(falling.position, size).united(Rect::around(falling.previous, size));
        return isTangible(world, paddle) && path.intersects(paddleSweep);
    };
    std::vector<Pickup> caught;
    for (const FallingPickup& falling : world.pickups) {
        if (isCaught(falling)) {
            caught.push_back(falling.pickup);
        }
    }
    std::erase_if(world.pickups, [&](const FallingPickup& falling) {
        return isCaught(falling) || falling.position.y - size.y / 2 > world.rules.field.y;
    });
    return caught;
}

} // namespace

void dropPickup(World& world, Pickup pickup, Vec2 position) {
    if (isAllowed(world, pickup)) {
        world.pickups.push_back({pickup, position, position});
    }
}

void updatePickups(World& world, Events& events) {
    for (Tick& left : world.effects.ticksLeft) {
        left -= left > 0 ? 1 : 0;
    }
    for (const Pickup pickup : fallAndCatch(world)) {
        applyPickup(world, pickup, events);
    }
    if (!world.effects.has(Pickup::sticky)) {
        launchBalls(world, events, BallState::stuck);
    }
}

void applyPickup(World& world, Pickup pickup, Events& events) {
    if (pickup == Pickup::joker) {
        applyJoker(world, events);
    } else {
        applyPlain(world, pickup == Pickup::mystery ? drawMystery(world) : pickup, events);
    }
}

void clearPickups(World& world) {
    world.pickups.clear();
    world.shots.clear();
    world.effects = {};
    world.paddles.front().resize(world.rules.paddle.width, world.rules.field);
}

Vec2 pickupSize(const World& world) {
    return scaledToField(world, kPickupSize);
}

double fallingSpeed(const World& world) {
    return scaledToField(world, {0, kFallingSpeed}).y * world.level()->rules.pickupSpeed;
}

} // namespace minipong::game
