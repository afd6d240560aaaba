#include "minipong/render/part_view.hpp"

#include "minipong/game/parts.hpp"
#include "minipong/render/faces.hpp"
#include "minipong/render/scenery.hpp"

namespace minipong::render {
namespace {

/// A brick fades out as it leaves the field, over so many of its heights. It is this opaque when half out.
constexpr double kFadeBricks = 0.7;
constexpr double kHalfOut = 0.35;

Sprite& spriteOf(const Painter& painter, const Camera& camera, const game::Brick& brick,
                 const game::BrickGrid& grid, bool round, double degrees) {
    Sprite& upright = brickSprite(painter, brick.symbol, brick.hitsLeft, shownBrickSize(grid, camera), round);
    return round ? upright : painter.canvas.turnedRoughly(upright, degrees);
}

void drawRope(const Painter& painter, const Camera& camera, Vec2 from, Vec2 to) {
    const double unit = camera.field.y / 600 * camera.spriteScale;
    Sprite& knot = dotSprite(painter.canvas, 1.4 * unit, faded(painter.look.dimText, 0.6));
    const int knots = static_cast<int>(std::min(length(to - from) / (6 * unit), 200.0));
    for (int index = 0; index < knots; ++index) {
        const Vec2 place = lerp(from, to, static_cast<double>(index) / knots);
        if (Rect::between({}, camera.field).contains(camera.toField(place))) {
            painter.canvas.draw(knot, place);
        }
    }
}

bool hasBricksLeft(const game::World& world, const game::Part& part) {
    const auto cells =
        std::span(world.bricks.cells).subspan(part.grid.first, part.grid.end() - part.grid.first);
    return std::ranges::any_of(cells, &game::Brick::stands);
}

void drawBricksOf(const Painter& painter, const Frame& frame, const Camera& camera, int index,
                  double opacity) {
    const game::World& world = frame.world;
    const game::Part& part = world.parts[index];
    physics::Pose pose = poseOnScreen(frame, camera, index);
    // On whole pixels, so that the joints between its bricks keep their width.
    pose.position = {std::round(pose.position.x), std::round(pose.position.y)};

    for (int cell = part.grid.first; cell < part.grid.end(); ++cell) {
        const game::Brick& brick = world.bricks.cells[cell];
        if (!isShown(world, brick)) {
            continue;
        }
        const Vec2 centre = pose.toOuter(part.grid.boundsOf(cell).centre() * camera.scale);
        const double inset = -roundedBox(camera.toField(centre) - camera.field / 2, camera.field, 0);
        const double inside =
            std::min(1.0, kHalfOut + inset / (kFadeBricks * std::min(part.grid.pitch.x, part.grid.pitch.y)));
        if (inside > 0) {
            painter.canvas.draw(spriteOf(painter, camera, brick, part.grid, part.plan->round, pose.degrees),
                                centre, 0, opacity * inside);
        }
    }
}

} // namespace

physics::Pose poseOnScreen(const Frame& frame, const Camera& camera, int part) {
    const game::PartState& state = frame.world.partStates[part];
    const physics::Pose pose = lerp(state.previous, state.pose, frame.fraction);
    return physics::Pose::at(camera.toScreen(pose.position), camera.degrees + pose.degrees);
}

void drawParts(const Painter& painter, const Frame& frame, const Camera& camera, double opacity) {
    const game::World& world = frame.world;
    const int count = static_cast<int>(world.parts.size());
    for (int index = 0; index < count && !world.isDark(); ++index) {
        const game::Part& part = world.parts[index];
        if (part.plan->rope && part.parent != game::kNoPart && hasBricksLeft(world, part)) {
            drawRope(painter, camera, poseOnScreen(frame, camera, part.parent).position,
                     poseOnScreen(frame, camera, index).position);
        }
    }
    for (int index = 0; index < count; ++index) {
        drawBricksOf(painter, frame, camera, index, opacity);
    }
    for (int index = 0; index < count; ++index) {
        const game::PartPlan& plan = *world.parts[index].plan;
        if ((plan.eye > 0 || plan.mouth > 0) && isThere(world, index) &&
            world.bounds().contains(world.partStates[index].pose.position)) {
            drawFace(painter, frame, camera, index, opacity);
        }
    }
}

void drawBrickAt(const Painter& painter, const Frame& frame, const Camera& camera, int cell, Colour glow) {
    const game::World& world = frame.world;
    const game::BrickGrid& grid = gridOf(world, cell);
    const int part = partOf(world, cell);
    const bool round = part != game::kNoPart && world.parts[part].plan->round;
    const physics::Pose pose = part == game::kNoPart ? physics::Pose::at(camera.toScreen({}), camera.degrees)
                                                     : poseOnScreen(frame, camera, part);
    const Vec2 centre = pose.toOuter(grid.boundsOf(cell).centre() * camera.scale);
    if (!world.bounds().contains(camera.toField(centre))) {
        return;
    }

    const Vec2 size = shownBrickSize(grid, camera);
    const double shorter = std::min(size.x, size.y);
    const double reach = std::ceil(std::min(1.3 * shorter, 40 * camera.spriteScale));
    Sprite& halo = glowSprite(painter.canvas, round ? Vec2{shorter, shorter} : size,
                              round ? shorter : reach / 4, reach, {glow.red, glow.green, glow.blue});
    painter.canvas.draw(round ? halo : painter.canvas.turnedRoughly(halo, pose.degrees, 6), centre, 0,
                        glow.alpha / 255.0);
    painter.canvas.draw(spriteOf(painter, camera, world.bricks.cells[cell], grid, round, pose.degrees),
                        centre);
}

} // namespace minipong::render
