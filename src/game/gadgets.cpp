#include "minipong/game/gadgets.hpp"

#include "minipong/game/parts.hpp"

#include <utility>

namespace minipong::game {
namespace {

/// Nothing bends a ball that has achieved nothing for so many seconds, so nothing can hold it.
constexpr double kHoldSeconds = 5;

Vec2 forceOf(const Part& part, const physics::Pose& pose, Vec2 place) {
    const PartPlan& plan = *part.plan;
    const Vec2 size = scaled(plan.size * part.size, {std::abs(part.scale.x), part.scale.y});
    Vec2 force;
    if (plan.current != Vec2{} && Rect::around({}, size).contains(pose.toInner(place))) {
        force += rotated(scaled(plan.current, part.scale), pose.turn);
    }
    if (plan.well != 0) {
        // It fades towards its rim, so that a path bends smoothly.
        const Vec2 inwards = pose.position - place;
        const double radius = part.lengthOf(plan.size.x / 2);
        force += withLength(inwards, plan.well * part.scale.y *
                                         std::max(0.0, 1 - squaredLength(inwards) / (radius * radius)));
    }
    return force;
}

bool hasMet(const World& world, const Ball& ball, int portal) {
    const Part& part = world.parts[portal];
    return ball.hasPassed({world.partStates[portal].pose.position, part.lengthOf(part.plan->radius)});
}

/// The next portal or exit of the same channel, going round.
int exitOf(const World& world, int portal) {
    const int count = static_cast<int>(world.parts.size());
    int exit = (portal + 1) % count;
    while (world.parts[exit].plan->channel() != world.parts[portal].plan->channel() ||
           !isThere(world, exit)) {
        exit = (exit + 1) % count;
    }
    return exit;
}

void usePortals(const World& world, Ball& ball, Events& events) {
    for (int portal = 0; portal < std::ssize(world.parts); ++portal) {
        if (world.parts[portal].plan->portal == 0 || !hasMet(world, ball, portal) ||
            !isThere(world, portal)) {
            continue;
        }
        const int exit = exitOf(world, portal);
        if (!std::exchange(ball.inPortal, true) && exit != portal) {
            const Rect room = world.bounds().grown(-ball.radius);
            ball.previous = ball.position = room.nearestTo(world.partStates[exit].pose.position);
            for (const int end : {portal, exit}) {
                events.push_back({EventKind::teleported, world.partStates[end].pose.position});
            }
        }
        return;
    }
    ball.inPortal = false;
}

} // namespace

Vec2 forceAt(const World& world, Vec2 place) {
    Vec2 force;
    for (int index = 0; index < std::ssize(world.parts); ++index) {
        const Part& part = world.parts[index];
        if ((part.plan->current != Vec2{} || part.plan->well != 0) && isThere(world, index)) {
            force += forceOf(part, world.partStates[index].pose, place);
        }
    }
    return force;
}

void runGadgets(World& world, Events& events) {
    if (world.parts.empty()) {
        return;
    }
    for (Ball& ball : world.balls) {
        if (!ball.flies()) {
            continue;
        }
        const Vec2 force = forceAt(world, ball.position);
        if (force != Vec2{} && world.tick - ball.lastUseful < world.ticksOf(kHoldSeconds)) {
            ball.velocity = withLength(ball.velocity + force * world.stepSeconds(), length(ball.velocity));
        }
        usePortals(world, ball, events);
    }
}

} // namespace minipong::game
