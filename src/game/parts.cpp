#include "minipong/game/parts.hpp"

#include <algorithm>
#include <utility>

namespace minipong::game {
namespace {

/// The share of its offset that a part makes up in a second.
constexpr double kReturnRate = 2;

/// Pixels a second, for a shy part.
constexpr double kFleeingSpeed = 240;

/// A shy part stays in this share of the field, so that it can be reached and keeps clear of the paddle.
constexpr Rect kRefuge{0.05, 0.05, 0.9, 0.55};

/// A part that steers points to where it will be so many seconds later.
constexpr double kSteeringSeconds = 0.05;

/// All its motions together, in the plan's pixels.
Displacement plannedMotion(const Part& part, double seconds, int phase) {
    Displacement sum;
    for (const Motion& motion : part.plan->motion) {
        if (includes(motion.phases, phase)) {
            const Displacement one = displacementOf(motion, seconds, part.lead);
            sum = {sum.shift + one.shift, sum.degrees + one.degrees};
        }
    }
    return sum;
}

/// The same around its parent's pivot, in the field's pixels.
Displacement motionOf(const World& world, const Part& part, int phase) {
    const double seconds = world.secondsOf(world.progress.age);
    Displacement motion = plannedMotion(part, seconds, phase);
    if (part.plan->steers) {
        motion.degrees +=
            degreesOf(plannedMotion(part, seconds + kSteeringSeconds, phase).shift - motion.shift);
    }
    return {scaled(rotated(motion.shift, part.axis), part.scale), motion.degrees * part.handedness()};
}

physics::Pose poseOfCarrier(const World& world, const Part& part) {
    return part.parent == kNoPart ? physics::Pose{} : world.partStates[part.parent].pose;
}

physics::Pose poseOf(const World& world, const Part& part, const Displacement& offset) {
    const physics::Pose carrier = poseOfCarrier(world, part);
    const Displacement motion = motionOf(world, part, world.boss.phase);
    const double own = part.angle + motion.degrees + offset.degrees;
    const Vec2 position = carrier.toOuter(part.at + motion.shift + offset.shift);
    const double degrees = physics::wrapped(part.plan->upright ? own : carrier.degrees + own);
    return degrees == carrier.degrees ? physics::Pose{position, degrees, carrier.turn}
                                      : physics::Pose::at(position, degrees);
}

/// How a shy part moves away from the first ball that is too near, on the field.
Vec2 fleeingStep(const World& world, const Part& part, Vec2 position) {
    const double radius = part.lengthOf(part.plan->shy);
    const Vec2 field = world.rules.field;
    for (const Ball& ball : world.balls) {
        if (ball.flies() && squaredLength(position - ball.position) < radius * radius) {
            const Vec2 step =
                withLength(position - ball.position, part.scale.y * kFleeingSpeed * world.stepSeconds());
            return kRefuge.contains(scaled(position + step, {1 / field.x, 1 / field.y})) ? step : Vec2{};
        }
    }
    return {};
}

Displacement diedAway(const Displacement& offset, double seconds) {
    constexpr double kUnseen = 0.01;
    const double left = 1 - kReturnRate * seconds;
    const bool isOver = squaredLength(offset.shift) < kUnseen * kUnseen && std::abs(offset.degrees) < kUnseen;
    return isOver ? Displacement{} : Displacement{offset.shift * left, offset.degrees * left};
}

} // namespace

int partOf(const World& world, int cell) {
    if (world.parts.empty() || cell < world.bricks.wall.end()) {
        return kNoPart;
    }
    const auto found =
        std::ranges::upper_bound(world.parts, cell, {}, [](const Part& part) { return part.grid.end(); });
    return static_cast<int>(found - world.parts.begin());
}

const BrickGrid& gridOf(const World& world, int cell) {
    const int part = partOf(world, cell);
    return part == kNoPart ? world.bricks.wall : world.parts[part].grid;
}

Vec2 centreOf(const World& world, int cell) {
    const int part = partOf(world, cell);
    return part == kNoPart
               ? world.bricks.wall.boundsOf(cell).centre()
               : world.partStates[part].pose.toOuter(world.parts[part].grid.boundsOf(cell).centre());
}

bool isThere(const World& world, int part) {
    const int hook = world.parts[part].hook;
    return isInPhase(world.parts, part, world.boss.phase) &&
           (hook == kNoCell || world.bricks.cells[hook].stands());
}

void startParts(World& world) {
    world.partStates.assign(world.parts.size(), {});
    for (std::size_t index = 0; index < world.parts.size(); ++index) {
        // A boss makes its entrance from above.
        if (world.hasBoss() && world.parts[index].parent == kNoPart) {
            world.partStates[index].offset.shift.y = -world.rules.field.y;
        }
    }
    placeParts(world);
}

void placeParts(World& world) {
    for (std::size_t index = 0; index < world.parts.size(); ++index) {
        PartState& state = world.partStates[index];
        state.previous = state.pose = poseOf(world, world.parts[index], state.offset);
    }
}

void moveParts(World& world) {
    if (world.parts.empty()) {
        return;
    }
    ++world.progress.age;
    for (std::size_t index = 0; index < world.parts.size(); ++index) {
        const Part& part = world.parts[index];
        PartState& state = world.partStates[index];
        state.offset = diedAway(state.offset, world.stepSeconds());
        if (part.plan->shy > 0) {
            state.offset.shift +=
                unrotated(fleeingStep(world, part, state.pose.position), poseOfCarrier(world, part).turn);
        }
        state.previous = std::exchange(state.pose, poseOf(world, part, state.offset));
    }
}

void glideFromPhase(World& world, int phase) {
    for (std::size_t index = 0; index < world.parts.size(); ++index) {
        const Displacement before = motionOf(world, world.parts[index], phase);
        const Displacement now = motionOf(world, world.parts[index], world.boss.phase);
        Displacement& offset = world.partStates[index].offset;
        offset = {offset.shift + before.shift - now.shift,
                  physics::wrapped(offset.degrees + before.degrees - now.degrees)};
    }
    placeParts(world);
}

World stillOf(const Level& level, Vec2 field) {
    World world(Rules{.field = field});
    world.levels = {level};
    world.bricks = buildBricks(level, world.baseRules);
    refreshDerived(world);
    world.partStates.resize(world.parts.size());
    placeParts(world);
    return world;
}

} // namespace minipong::game
