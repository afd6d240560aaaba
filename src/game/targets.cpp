#include "minipong/game/targets.hpp"

namespace minipong::game {
namespace {

constexpr int kTargetPoints = 3;
constexpr int kSmashedTargetPoints = 15;

/// Where they stand and how large they are, as shares of the field.
constexpr Rect kTargetArea{0.1, 0.1, 0.8, 0.35};
constexpr double kTargetRadius = 0.05;

/// So many places are tried for one that is clear of the other targets and the balls.
constexpr int kTargetTries = 8;

Target placeTarget(World& world) {
    Target target{.radius = kTargetRadius * world.rules.field.y};
    const auto isNear = [&](const auto& other) {
        return length(other.position - target.position) < 5 * target.radius;
    };
    for (int tries = 0; tries < kTargetTries; ++tries) {
        target.position.x = world.rules.field.x * world.random.within({kTargetArea.x, kTargetArea.right()});
        target.position.y = world.rules.field.y * world.random.within({kTargetArea.y, kTargetArea.bottom()});
        if (std::ranges::none_of(world.targets, isNear) && std::ranges::none_of(world.balls, isNear)) {
            break;
        }
    }
    return target;
}

} // namespace

void updateTargets(World& world, Events& events) {
    std::erase_if(world.targets, [&](const Target& target) {
        const auto ball = std::ranges::find_if(world.balls, [&](const Ball& each) {
            return each.flies() && each.hasPassed({target.position, target.radius + each.radius});
        });
        if (ball == world.balls.end()) {
            return false;
        }
        const int points = ball->smashed ? kSmashedTargetPoints : kTargetPoints;
        world.players[ball->owner].score += points;
        events.push_back({.kind = EventKind::targetHit,
                          .position = target.position,
                          .value = points,
                          .seat = ball->owner});
        return true;
    });

    world.targets.resize(std::min<std::size_t>(world.targets.size(), world.rules.targets));
    while (std::ssize(world.targets) < world.rules.targets) {
        world.targets.push_back(placeTarget(world));
    }
}

} // namespace minipong::game
