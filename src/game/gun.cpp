#include "minipong/game/gun.hpp"

#include "minipong/game/arena.hpp"
#include "minipong/game/bricks.hpp"
#include "minipong/game/part_collision.hpp"

#include <set>

namespace minipong::game {
namespace {

constexpr double kReloadSeconds = 0.15;
/// In depths of the field a second.
constexpr double kShotSpeed = 200.0 / 460;
constexpr double kPerkShotSpeed = 1.1;

void strikeWithShot(World& world, const Shot& shot, int cell, Events& events) {
    strikeBrick(world,
                {cell,
                 -forwardOf(sideOf(world, shot.owner)),
                 shot.owner,
                 1 + world.perks.count(Boost::shotPower),
                 {Fact::byShot, shot.origin}},
                Strike::ordinary, events);
}

/// Strikes the nearest solids on the shot's path: two if it meets a seam. Returns whether there were any.
bool hitSolids(World& world, const Shot& shot, Events& events) {
    const Side side = sideOf(world, shot.owner);
    const Vec2 size = isHorizontal(side) ? kShotSize : Vec2{kShotSize.y, kShotSize.x};
    const Rect path = Rect::around(shot.position, size).united(Rect::around(shot.previous, size));
    const auto distanceTo = [&](std::size_t solid) {
        const Rect& box = world.solids[solid];
        return std::min(dot(box.topLeft(), forwardOf(side)),
                        dot({box.right(), box.bottom()}, forwardOf(side)));
    };
    std::set<std::size_t> met;
    double nearest = std::numeric_limits<double>::max();
    forEachSolidIn(world, path, [&](std::size_t solid) {
        met.insert(solid);
        nearest = std::min(nearest, distanceTo(solid));
    });
    for (const std::size_t solid : met) {
        const std::optional<int> cell = cellOfSolid(world, solid);
        if (cell && distanceTo(solid) == nearest) {
            strikeWithShot(world, shot, *cell, events);
        }
    }
    return !met.empty();
}

bool hitParts(World& world, const Shot& shot, Events& events) {
    const physics::Circle tip{shot.previous, kShotSize.x / 2};
    std::optional<int> cell = partBrickAt(world, tip, 0);
    if (!cell) {
        const Vec2 velocity = (shot.position - shot.previous) / world.stepSeconds();
        const std::optional<PartImpact> hit = firstPartImpact(world, tip, velocity, 0, world.stepSeconds());
        if (!hit) {
            return false;
        }
        cell = hit->cell;
    }
    strikeWithShot(world, shot, *cell, events);
    return true;
}

/// Whether it has reached the side opposite to its gun.
bool hasCrossed(const World& world, const Shot& shot) {
    const Vec2 forward = forwardOf(sideOf(world, shot.owner));
    return dot(shot.position, forward) >= std::max(0.0, dot(world.rules.field, forward));
}

} // namespace

void updateGuns(World& world, const Input& input, Events& events) {
    for (int seat = 0; seat < world.seatCount(); ++seat) {
        Player& player = world.players[seat];
        if (input.players[seat].fire && player.modifiers().gun && world.tick >= player.nextShot) {
            const Vec2 muzzle = player.paddle.centre + player.paddle.forward() * player.paddle.thickness;
            world.shots.push_back({muzzle, muzzle, seat});
            player.nextShot = world.tick + world.ticksOf(kReloadSeconds);
            events.push_back({.kind = EventKind::shotFired, .position = muzzle, .seat = seat});
        }
    }

    std::vector<Shot> flying;
    for (Shot shot : world.shots) {
        const Side side = sideOf(world, shot.owner);
        shot.previous = shot.position;
        const double speed = shot.origin.isPerk() ? kPerkShotSpeed : kShotSpeed;
        shot.position += forwardOf(side) * (speed * depthFrom(side, world.rules.field) * world.stepSeconds());
        if (!hitSolids(world, shot, events) && !hitParts(world, shot, events) && !hasCrossed(world, shot)) {
            flying.push_back(shot);
        }
    }
    world.shots = std::move(flying);
}

} // namespace minipong::game
