#include "minipong/game/arena.hpp"

namespace minipong::game {
namespace {

using physics::Circle;

/// Farther than the fastest ball flies in the longest step (pixels).
constexpr double kBeyondReach = 4 * kMaxSpeed;

} // namespace

Rect wallsOf(const World& world) {
    // How far each side lies beyond the field, in the order of Side.
    std::array<double, 4> beyond{};
    for (const Player& player : world.players) {
        if (!hasClosedFloor(world.rules) && !player.modifiers().floor && !world.boss.beaten) {
            beyond[static_cast<std::size_t>(player.paddle.side)] = kBeyondReach;
        }
    }
    const auto [bottom, right, left, top] = beyond;
    return {-left, -top, world.rules.field.x + (left + right), world.rules.field.y + (top + bottom)};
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
    for (int piece = 0; piece < pieces && (!first || first->impact.seconds >= piece * pieceSeconds);
         ++piece) {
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

} // namespace minipong::game
