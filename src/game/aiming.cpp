#include "minipong/game/aiming.hpp"

#include "minipong/game/boss.hpp"
#include "minipong/game/bounce.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/physics/trig.hpp"

#include <ranges>

namespace minipong::game {
namespace {

/// Of so many bricks that are drawn, the lowest is taken.
constexpr int kAimDraws = 3;

} // namespace

bool isKeyBrick(const World& world, int cell) {
    const BrickRole role = world.bricks.cells[cell].type().kind->role;
    return role == BrickRole::switcher || role == BrickRole::stalk ||
           (role == BrickRole::core && isCoreOpen(world));
}

std::optional<Vec2> chooseAim(const World& world, Random& random) {
    std::vector keys(std::from_range, world.targets | std::views::transform(&Target::position));
    std::vector<Vec2> others;
    for (int cell = 0; cell < world.bricks.size(); ++cell) {
        const Brick& brick = world.bricks.cells[cell];
        if (brick.mustGo() && (world.progress.finale || (!brick.isHidden() && !world.isDark()))) {
            (isKeyBrick(world, cell) ? keys : others).push_back(centreOf(world, cell));
        }
    }

    const std::vector<Vec2>& choices = keys.empty() ? others : keys;
    std::optional<Vec2> lowest;
    for (int draw = 0; draw < kAimDraws && !choices.empty(); ++draw) {
        const Vec2 choice = choices[random.below(static_cast<int>(choices.size()))];
        lowest = lowest && lowest->y > choice.y ? lowest : choice;
    }
    return lowest;
}

double gripFor(Vec2 from, Vec2 aim) {
    return physics::wrapped(degreesOf(aim - from) + 90) / kMaxAimDegrees;
}

std::vector<Vec2> luresOf(const World& world) {
    std::vector<Vec2> keys;
    std::vector<Vec2> others;
    for (int cell = 0; cell < world.bricks.size(); ++cell) {
        if (world.bricks.cells[cell].mustGo()) {
            (isKeyBrick(world, cell) ? keys : others).push_back(centreOf(world, cell));
        }
    }
    return keys.empty() ? others : keys;
}

void bendTowards(Ball& ball, std::span<const Vec2> lures, double degrees) {
    // Only one that the ball is heading for draws it, so that its way down stays as it looks.
    Vec2 best;
    for (const Vec2 lure : lures) {
        const Vec2 towards = withLength(lure - ball.position, 1);
        if (towards.y * ball.velocity.y > 0 && dot(towards, ball.velocity) > dot(best, ball.velocity)) {
            best = towards;
        }
    }
    if (ball.flies() && best != Vec2{}) {
        const double offCourse = cross(withLength(ball.velocity, 1), best) / physics::kRadiansPerDegree;
        ball.velocity = rotated(ball.velocity, physics::direction(physics::approach(0, offCourse, degrees)));
    }
}

} // namespace minipong::game
