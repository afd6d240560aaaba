#include "minipong/game/arena.hpp"

namespace minipong::game {
namespace {

using physics::Circle;

/// Farther than the fastest ball flies in the longest step (pixels).
constexpr double kBeyondReach = 4 * kMaxSpeed;
constexpr int kMaxPushes = 4;
/// The search for room tries at most this many places across the field.
constexpr int kSearchColumns = 128;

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
                if (room.grown(spacing).contains(lattice) &&
                    !overlappedSolid(world, {place, circle.radius})) {
                    return place;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

Rect wallsOf(const World& world) {
    const Vec2 field = world.rules.field;
    if (isDuel(world.rules.mode)) {
        return {-kBeyondReach, 0, field.x + 2 * kBeyondReach, field.y};
    }
    const bool closed =
        world.rules.mode == Mode::sandbox || world.rules.closedFloor || world.effects.has(Pickup::floor);
    return {0, 0, field.x, closed ? field.y : field.y + kBeyondReach};
}

std::optional<SolidImpact> firstSolidImpact(const World& world, const Circle& circle, Vec2 velocity,
                                            double maxSeconds) {
    const auto pathBetween = [&](double begin, double end) {
        return Rect::between(circle.centre + velocity * begin, circle.centre + velocity * end)
            .grown(circle.radius + physics::kTouchTolerance);
    };
    const Rect path = pathBetween(0, maxSeconds);
    if (!world.solids.covers(path)) {
        return std::nullopt;
    }
    // A long path is searched piece by piece, since its bounding box would cover most of the grid.
    constexpr double kCellsAPiece = 3;
    const int pieces = static_cast<int>((std::max(path.width, path.height) - 2 * circle.radius) *
                                        world.solids.cellsPerPixel() / kCellsAPiece) +
                       1;
    const double pieceSeconds = maxSeconds / pieces;
    std::optional<SolidImpact> first;
    for (int piece = 0; piece < pieces && !(first && first->impact.seconds < piece * pieceSeconds); ++piece) {
        const Rect area = pieces == 1 ? path : pathBetween(piece * pieceSeconds, (piece + 1) * pieceSeconds);
        forEachSolidIn(world, area, [&](std::size_t solid) {
            const auto impact = sweep(circle, velocity, world.solids[solid], maxSeconds);
            // A tie goes to the lower index, so that the grid's layout has no say in the game.
            if (impact && (!first || std::pair(impact->seconds, solid) <
                                         std::pair(first->impact.seconds, first->solid))) {
                first = {*impact, solid};
            }
        });
    }
    return first;
}

bool isFree(const World& world, const Circle& circle) {
    return wallsOf(world).grown(physics::kTouchTolerance).contains(circle.bounds()) &&
           !overlappedSolid(world, circle);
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
    return searchForRoom(world, circle, room);
}

} // namespace minipong::game
