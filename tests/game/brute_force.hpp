#pragma once

#include "minipong/game/world.hpp"

#include <cmath>
#include <numbers>

/// Geometry done the slow and obvious way, sharing no code with the game's.
namespace minipong::test {

using Polygon = std::vector<game::Vec2>;

/// Negative inside.
inline double distanceTo(const Polygon& polygon, game::Vec2 point) {
    double nearest = 1e300;
    bool inside = false;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const game::Vec2 a = polygon[index];
        const game::Vec2 b = polygon[(index + 1) % polygon.size()];
        const double dx = b.x - a.x;
        const double dy = b.y - a.y;
        const double share =
            std::clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy), 0.0, 1.0);
        const double x = a.x + share * dx - point.x;
        const double y = a.y + share * dy - point.y;
        nearest = std::min(nearest, x * x + y * y);
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) * dx / dy) {
            inside = !inside;
        }
    }
    return inside ? -std::sqrt(nearest) : std::sqrt(nearest);
}

inline Polygon polygonOf(const game::Rect& box) {
    return {{box.x, box.y},
            {box.x + box.width, box.y},
            {box.x + box.width, box.y + box.height},
            {box.x, box.y + box.height}};
}

/// The paddle at a share of the way through the last step.
inline Polygon polygonOf(const game::Paddle& paddle, game::PaddleShape shape, double share = 1) {
    const double mounting =
        paddle.side == game::Side::bottom ? 0 : (paddle.side == game::Side::left ? 90 : -90);
    const double radians =
        (mounting + std::lerp(paddle.previousTilt, paddle.tilt, share)) * std::numbers::pi / 180;
    const double base = paddle.length / 2;
    const double top = shape == game::PaddleShape::flat ? base : base / 3;
    const double half = paddle.thickness / 2;
    Polygon polygon{{-top, -half}, {top, -half}, {base, half}, {-base, half}};
    for (game::Vec2& corner : polygon) {
        corner = {std::lerp(paddle.previous.x, paddle.centre.x, share) + corner.x * std::cos(radians) -
                      corner.y * std::sin(radians),
                  std::lerp(paddle.previous.y, paddle.centre.y, share) + corner.x * std::sin(radians) +
                      corner.y * std::cos(radians)};
    }
    return polygon;
}

/// Measures the room around a ball among all that stands still, trying every solid.
class Surveyor {
public:
    explicit Surveyor(const game::World& world)
        : field_(world.rules.field), openSides_(world.rules.mode->hasRivals) {
        for (const game::Rect& obstacle : world.rules.obstacles) {
            solids_.push_back(polygonOf(obstacle));
        }
        for (int cell = 0; cell < world.bricks.wall.end(); ++cell) {
            if (world.bricks.cells[cell].stands()) {
                solids_.push_back(polygonOf(world.bricks.wall.boundsOf(cell)));
            }
        }
    }

    /// Negative for an overlap. The floor counts as closed.
    double clearance(game::Vec2 centre, double radius) const {
        double nearest = std::min(centre.y, field_.y - centre.y);
        nearest = openSides_ ? nearest : std::min({nearest, centre.x, field_.x - centre.x});
        for (const Polygon& solid : solids_) {
            nearest = std::min(nearest, distanceTo(solid, centre));
        }
        return nearest - radius;
    }

private:
    game::Vec2 field_;
    bool openSides_;
    std::vector<Polygon> solids_;
};

} // namespace minipong::test
