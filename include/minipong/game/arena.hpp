#pragma once

#include "minipong/game/world.hpp"
#include "minipong/physics/sweep.hpp"

/// What stands still: walls, obstacles and bricks.
namespace minipong::game {

/// The box that balls bounce in. An open side lies so far out that no ball reaches it.
Rect wallsOf(const World& world);

/// The seat whose side a ball has left the field by, if it has.
inline std::optional<int> seatPassedBy(const World& world, const Ball& ball) {
    for (int seat = 0; seat < world.seatCount(); ++seat) {
        if (isBeyond(world.players[seat].paddle.side, ball.position, ball.radius, world.rules.field)) {
            return seat;
        }
    }
    return std::nullopt;
}

/// The cell of the bricks that an entry of World::solids stands for; nothing for an obstacle.
inline std::optional<int> cellOfSolid(const World& world, std::size_t solid) {
    const std::size_t obstacles = world.rules.obstacles.size();
    return solid < obstacles ? std::nullopt : std::optional(static_cast<int>(solid - obstacles));
}

/// Calls `test(solid)` for each obstacle and standing brick in `area`, until it returns true.
template <typename Test>
bool anySolidIn(const World& world, const Rect& area, Test&& test) {
    return world.solids.anyIn(area, [&](std::size_t solid) {
        const std::optional<int> cell = cellOfSolid(world, solid);
        return (!cell || world.bricks.cells[*cell].stands()) && test(solid);
    });
}

template <typename Visitor>
void forEachSolidIn(const World& world, const Rect& area, Visitor&& visit) {
    anySolidIn(world, area, [&](std::size_t solid) {
        visit(solid);
        return false;
    });
}

struct SolidImpact {
    physics::Impact impact;
    std::size_t solid;
};

/// The first obstacle or brick on a circle's path.
std::optional<SolidImpact> firstSolidImpact(const World& world, const physics::Circle& circle, Vec2 velocity,
                                            double maxSeconds);

} // namespace minipong::game
