#include "minipong/game/room.hpp"

#include "minipong/game/arena.hpp"

namespace minipong::game {
namespace {

using physics::Circle;

constexpr int kMaxPushes = 4;
/// The search for room tries at most this many places across the field.
constexpr int kSearchColumns = 128;
/// More balls than this cannot each afford a search.
constexpr std::size_t kCrowd = 100;

bool overlapsSolid(const World& world, const Circle& circle) {
    return anySolidIn(world, circle.bounds(),
                      [&](std::size_t solid) { return circle.overlaps(world.solids[solid]); });
}

std::optional<Rect> overlappedSolid(const World& world, const Circle& circle) {
    std::optional<std::size_t> first;
    forEachSolidIn(world, circle.bounds(), [&](std::size_t solid) {
        if ((!first || solid < *first) && circle.overlaps(world.solids[solid])) {
            first = solid;
        }
    });
    return first ? std::optional(world.solids[*first]) : std::nullopt;
}

/// The nearest way out of one rectangle that stays within `room`.
std::optional<Vec2> pushedOut(const Circle& circle, const Rect& solid, const Rect& room) {
    const Rect outer = solid.grown(circle.radius);
    const Vec2 from = circle.centre;
    std::optional<Vec2> best;
    for (const Vec2 exit : {Vec2{from.x, outer.bottom()}, Vec2{from.x, outer.y}, Vec2{outer.x, from.y},
                            Vec2{outer.right(), from.y}}) {
        if (room.nearestTo(exit) == exit &&
            (!best || squaredLength(exit - from) < squaredLength(*best - from))) {
            best = exit;
        }
    }
    return best;
}

/// Balls pass through each other, so a place that one has found serves the next.
std::optional<Vec2> placeInCrowd(const World& world, double radius, const Rect& room) {
    if (world.balls.size() > kCrowd) {
        for (const Vec2 taken : {world.balls.back().position, world.balls.front().position}) {
            if (!overlapsSolid(world, {room.nearestTo(taken), radius})) {
                return room.nearestTo(taken);
            }
        }
    }
    return std::nullopt;
}

/// Tries a lattice of places in growing squares around the circle.
std::optional<Vec2> searchForRoom(const World& world, const Circle& circle, const Rect& room) {
    const double spacing = std::max(circle.radius / 2, std::max(room.width, room.height) / kSearchColumns);
    const int rings = static_cast<int>(std::max(room.width, room.height) / spacing) + 1;
    for (int ring = 1; ring <= rings; ++ring) {
        for (int row = ring; row >= -ring; --row) {
            const int stride = std::abs(row) == ring ? 1 : 2 * ring;
            for (int column = -ring; column <= ring; column += stride) {
                const Vec2 lattice = circle.centre + Vec2{column * spacing, row * spacing};
                const Vec2 place = room.nearestTo(lattice);
                if (room.grown(spacing).contains(lattice) && !overlapsSolid(world, {place, circle.radius})) {
                    return place;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

bool isFree(const World& world, const Circle& circle) {
    return wallsOf(world).grown(physics::kTouchTolerance).contains(circle.bounds()) &&
           !overlapsSolid(world, circle);
}

std::optional<Vec2> freePlaceFor(const World& world, Circle circle) {
    const Rect room = Rect::between({}, world.rules.field).grown(-circle.radius);
    if (room.width < 0 || room.height < 0) {
        return std::nullopt;
    }
    circle.centre = room.nearestTo(circle.centre);
    Circle pushed = circle;
    for (int push = 0; push < kMaxPushes; ++push) {
        const std::optional<Rect> solid = overlappedSolid(world, pushed);
        if (!solid) {
            return pushed.centre;
        }
        pushed.centre = pushedOut(pushed, *solid, room).value_or(pushed.centre);
    }
    const std::optional<Vec2> shared = placeInCrowd(world, circle.radius, room);
    return shared ? shared : searchForRoom(world, circle, room);
}

} // namespace minipong::game
