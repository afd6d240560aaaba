#include "minipong/game/part_collision.hpp"

#include "minipong/game/parts.hpp"

namespace minipong::game {
namespace {

/// One brick during one step.
class MovingBrick {
public:
    MovingBrick(const World& world, int part, int cell, double seconds) {
        const PartState& state = world.partStates[part];
        const Rect bounds = world.parts[part].grid.boundsOf(cell);
        const Vec2 from = state.previous.toOuter(bounds.centre());
        body_ = physics::Body{.outline = outlineOf(bounds.size(), PaddleShape::flat),
                              .centre = from,
                              .degrees = state.previous.degrees,
                              .velocity = (state.pose.toOuter(bounds.centre()) - from) / world.stepSeconds(),
                              .spin = physics::wrapped(state.pose.degrees - state.previous.degrees) /
                                      world.stepSeconds()}
                    .after(seconds);
        if (world.parts[part].plan->round) {
            radius_ = std::min(bounds.width, bounds.height) / 2;
        }
    }

    double distanceTo(Vec2 point) const {
        return radius_ ? length(point - body_.centre) - *radius_ : body_.gapTo(point).distance;
    }

    std::optional<physics::Impact> meet(const physics::Circle& circle, Vec2 velocity,
                                        double maxSeconds) const {
        // A disc is a point to a circle that is larger by its radius.
        return radius_ ? sweep({circle.centre, circle.radius + *radius_}, velocity - body_.velocity,
                               Rect::around(body_.centre, {}), maxSeconds)
                       : sweep(circle, velocity, body_, maxSeconds);
    }

    Vec2 velocityAt(Vec2 point, double seconds) const {
        return radius_ ? body_.velocity : body_.after(seconds).velocityAt(point);
    }

private:
    physics::Body body_;
    std::optional<double> radius_; ///< If it is round.
};

} // namespace

std::optional<PartImpact> firstPartImpact(const World& world, const physics::Circle& circle, Vec2 velocity,
                                          double start, double maxSeconds) {
    const Vec2 halfWay = velocity * (maxSeconds / 2);
    const physics::Circle path{circle.centre + halfWay, length(halfWay) + circle.radius + physics::kBodySkin};
    std::optional<PartImpact> first;
    forEachPartBrickNear(world, path, [&](int part, int cell) {
        const MovingBrick brick(world, part, cell, start);
        const auto impact = brick.meet(circle, velocity, first ? first->impact.seconds : maxSeconds);
        if (impact && (!first || impact->seconds < first->impact.seconds)) {
            const Vec2 touch = circle.centre + velocity * impact->seconds - impact->normal * circle.radius;
            first = {*impact, cell, brick.velocityAt(touch, impact->seconds)};
        }
    });
    return first;
}

std::optional<int> partBrickAt(const World& world, const physics::Circle& circle, double seconds) {
    std::optional<int> first;
    forEachPartBrickNear(world, circle, [&](int part, int cell) {
        if (!first && MovingBrick(world, part, cell, seconds).distanceTo(circle.centre) < circle.radius) {
            first = cell;
        }
    });
    return first;
}

bool isNearPartBrick(const World& world, const physics::Circle& circle) {
    bool isNear = false;
    forEachPartBrickNear(world, circle, [&](int /*part*/, int /*cell*/) { isNear = true; });
    return isNear;
}

} // namespace minipong::game
