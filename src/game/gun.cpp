#include "minipong/game/gun.hpp"

#include "minipong/game/arena.hpp"
#include "minipong/game/bricks.hpp"

#include <set>

namespace minipong::game {
namespace {

constexpr double kReloadSeconds = 0.15;
/// In field heights a second.
constexpr double kShotSpeed = 200.0 / 460;

/// Strikes the lowest solids on the shot's path: two if it meets a seam. Returns whether there were any.
bool hitSolids(World& world, const Shot& shot, Events& events) {
    const Rect path = Rect::around(shot.position, kShotSize).united(Rect::around(shot.previous, kShotSize));
    std::set<std::size_t> met;
    double lowest = std::numeric_limits<double>::lowest();
    forEachSolidIn(world, path, [&](std::size_t solid) {
        met.insert(solid);
        lowest = std::max(lowest, world.solids[solid].bottom());
    });
    for (const std::size_t solid : met) {
        const std::optional<int> cell = cellOfSolid(world, solid);
        if (cell && world.solids[solid].bottom() == lowest) {
            strikeBrick(world, *cell, Strike::ordinary, {0, 1}, events);
        }
    }
    return !met.empty();
}

} // namespace

void updateGun(World& world, bool trigger, Events& events) {
    if (trigger && world.effects.has(Pickup::gun) && world.tick >= world.nextShot) {
        const Paddle& paddle = world.paddles.front();
        const Vec2 muzzle = paddle.centre + paddle.forward() * paddle.thickness;
        world.shots.push_back({muzzle, muzzle});
        world.nextShot = world.tick + world.ticksOf(kReloadSeconds);
        events.push_back({EventKind::shotFired, muzzle});
    }
    std::vector<Shot> flying;
    for (Shot shot : world.shots) {
        shot.previous = shot.position;
        shot.position.y -= kShotSpeed * world.rules.field.y * world.stepSeconds();
        if (!hitSolids(world, shot, events) && shot.position.y > 0) {
            flying.push_back(shot);
        }
    }
    world.shots = std::move(flying);
}

} // namespace minipong::game
