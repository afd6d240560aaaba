#include "minipong/game/pickups.hpp"

#include "minipong/game/collision.hpp"
#include "minipong/game/difficulty.hpp"
#include "minipong/game/serve.hpp"

#include <algorithm>

namespace minipong::game {
namespace {

constexpr Vec2 kReferenceField{560, 460};
constexpr Vec2 kPickupSize{40, 20};
constexpr double kFallingSpeed = 50;
constexpr double kMagnetSpeed = 50;

void startEffect(const World& world, const PickupType& type, ActiveEffects& effects) {
    for (const PickupType& other : pickupTypes()) {
        if (type.group != EffectGroup::none && other.group == type.group && &other != &type) {
            effects.set(pickupOf(other), 0);
        }
    }
    const Pickup pickup = pickupOf(type);
    effects.set(pickup, (type.addsUp ? effects.ticksLeft(pickup) : 0) + world.ticksOf(type.seconds));
}

void fall(const World& world, FallingPickup& falling) {
    const Player& player = world.players[falling.owner];
    const PickupType& type = typeOf(falling.pickup);
    falling.previous = falling.position;
    falling.position += player.paddle.forward() * -(fallingSpeed(world) * world.stepSeconds());
    if (type.isMagnetic && (type.bad ? player.modifiers().attractsBad : player.modifiers().attractsGood)) {
        double& alongLane = isHorizontal(player.paddle.side) ? falling.position.x : falling.position.y;
        const double drift = scaledToField(world, {kMagnetSpeed, 0}).x * world.stepSeconds();
        alongLane = physics::approach(alongLane, player.paddle.positionInLane(), drift);
    }
}

std::optional<int> catcherOf(const World& world, const FallingPickup& falling) {
    const Vec2 size = pickupSize(world);
    const Rect path = Rect::around(falling.position, size).united(Rect::around(falling.previous, size));
    for (int seat = 0; seat < world.seatCount(); ++seat) {
        const Paddle& paddle = world.players[seat].paddle;
        const Rect sweep = paddle.bounds().united(paddle.bounds().moved(paddle.previous - paddle.centre));
        if (isTangible(world, world.players[seat]) && path.intersects(sweep)) {
            return seat;
        }
    }
    return std::nullopt;
}

bool isMissed(const World& world, const FallingPickup& falling) {
    const Side side = world.players[falling.owner].paddle.side;
    return isBeyond(side, falling.position, depthFrom(side, pickupSize(world)) / 2, world.rules.field);
}

} // namespace

bool mayDrop(const World& world, Pickup pickup) {
    return !typeOf(pickup).bad || scaleOf(world.rules.difficulty).dropsBadPickups;
}

void dropPickup(World& world, Pickup pickup, Vec2 position, int seat) {
    if (mayDrop(world, pickup)) {
        world.pickups.push_back({pickup, position, position, seat});
    }
}

void updatePickups(World& world, Events& events) {
    for (Player& player : world.players) {
        player.effects.runDown();
    }

    // A catch may take other pickups, so all have moved before any is applied.
    std::vector<std::pair<Pickup, int>> caught;
    for (FallingPickup& falling : world.pickups) {
        fall(world, falling);
    }
    std::erase_if(world.pickups, [&](const FallingPickup& falling) {
        const std::optional<int> catcher = catcherOf(world, falling);
        if (catcher) {
            caught.emplace_back(falling.pickup, *catcher);
        }
        return catcher || isMissed(world, falling);
    });
    for (const auto& [pickup, seat] : caught) {
        applyPickup(world, pickup, seat, events);
    }
    releaseUnstuckBalls(world, events);
}

void applyPickup(World& world, Pickup pickup, int seat, Events& events) {
    if (const auto standsFor = typeOf(pickup).standsFor) {
        pickup = standsFor(world);
    }
    const PickupType& type = typeOf(pickup);
    Player& player = world.players[seat];
    const int points = static_cast<int>(type.points * scaleOf(world.rules.difficulty).points);
    player.score += points;
    events.push_back(
        {EventKind::pickupCaught, player.paddle.centre, {}, static_cast<int>(pickup), points, seat});
    if (type.seconds > 0) {
        startEffect(world, type, player.effects);
    }
    if (type.onCatch != nullptr) {
        type.onCatch(world, seat, events);
    }
}

void addLife(World& world, int seat) {
    constexpr int kMaxSpareLives = 3;
    int& lives = world.players[seat].lives;
    lives = world.rules.lives == 0 ? 0 : std::min(lives + 1, world.rules.lives + kMaxSpareLives);
}

void clearPickups(World& world) {
    world.pickups.clear();
    world.shots.clear();
    for (Player& player : world.players) {
        player.effects = {};
        player.paddle.resize(world.rules.paddle.width, world.rules.field);
    }
}

Vec2 scaledToField(const World& world, Vec2 size) {
    return {size.x * world.rules.field.x / kReferenceField.x,
            size.y * world.rules.field.y / kReferenceField.y};
}

Vec2 pickupSize(const World& world) {
    return scaledToField(world, kPickupSize);
}

double fallingSpeed(const World& world) {
    return scaledToField(world, {0, kFallingSpeed}).y * world.level()->rules.pickupSpeed;
}

} // namespace minipong::game
