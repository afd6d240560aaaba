#include "minipong/physics/body.hpp"

#include "minipong/physics/trig.hpp"

#include <limits>

namespace minipong::physics {

Gap gapBetween(const Quad& outline, Vec2 point) {
    // The edge whose line the point is farthest outside of holds the nearest point, inside or out.
    Gap gap{.distance = std::numeric_limits<double>::lowest()};
    Vec2 edgeStart;
    Vec2 edge;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const Vec2 candidate = outline[(corner + 1) % outline.size()] - outline[corner];
        const Vec2 normal = -perpendicular(candidate) / length(candidate);
        const double distance = dot(point - outline[corner], normal);
        if (distance > gap.distance) {
            gap = {distance, normal, point - normal * distance};
            edgeStart = outline[corner];
            edge = candidate;
        }
    }
    const double along = dot(point - edgeStart, edge) / squaredLength(edge);
    if (gap.distance <= 0 || (along >= 0 && along <= 1)) {
        return gap;
    }
    const Vec2 corner = along < 0 ? edgeStart : edgeStart + edge;
    const double distance = length(point - corner);
    return {distance, (point - corner) / distance, corner};
}

Body Body::after(double seconds) const {
    return {outline, centre + velocity * seconds, degrees + spin * seconds, velocity, spin};
}

Quad Body::corners() const {
    const Vec2 turn = direction(degrees);
    Quad placed = outline;
    for (Vec2& corner : placed) {
        corner = centre + rotated(corner, turn);
    }
    return placed;
}

Gap Body::gapTo(Vec2 point) const {
    return gapBetween(corners(), point);
}

Vec2 Body::swingAt(Vec2 point) const {
    return perpendicular(point - centre) * (spin * kRadiansPerDegree);
}

double Body::reach() const {
    double farthest = 0;
    for (const Vec2 corner : outline) {
        farthest = std::max(farthest, squaredLength(corner));
    }
    return std::sqrt(farthest);
}

Rect Body::sweptBounds(double seconds) const {
    Rect bounds = Rect::around(centre, {});
    for (const Vec2 corner : corners()) {
        bounds = bounds.united(Rect::between(corner, corner + velocity * seconds));
    }
    return bounds.grown(std::abs(spin) * kRadiansPerDegree * seconds * reach());
}

} // namespace minipong::physics
