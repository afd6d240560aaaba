#include "minipong/render/scenery.hpp"

#include "minipong/render/backdrop.hpp"

namespace minipong::render {
namespace {

/// Beyond this many, obstacles are plain quads, since each size would need a sprite.
constexpr std::size_t kMaxSmoothObstacles = 300;

void drawBox(const Painter& painter, const Camera& camera, const Rect& box, const settings::Fill& fill,
             double corner) {
    // What lies outside the field is not drawn.
    const Rect field = Rect::between({}, camera.field);
    const Rect shown =
        Rect::between(field.nearestTo(box.topLeft()), field.nearestTo(box.topLeft() + box.size()));
    if (shown.width > 0 && shown.height > 0) {
        const settings::Fill scaled{fill.colour, fill.borderWidth * camera.spriteScale, fill.borderColour};
        painter.canvas.draw(boxSprite(painter.canvas, shown.size() * camera.spriteScale, corner, scaled),
                            camera.toScreen(shown.centre()), camera.degrees);
    }
}

void drawObstacles(const Painter& painter, const game::World& world, const Camera& camera) {
    settings::Fill fill = painter.look.obstacle;
    if (painter.look.glossy && fill.borderWidth == 0) {
        fill = {lit(fill.colour, -0.3), 1.5, lit(fill.colour, 0.25)};
    }
    for (const Rect& box : world.rules.obstacles) {
        if (world.rules.obstacles.size() <= kMaxSmoothObstacles) {
            drawBox(painter, camera, box, fill, painter.look.glossy ? 3 * camera.spriteScale : 0);
            continue;
        }
        const auto corner = [&](double x, double y) {
            return camera.toScreen(Rect::between({}, camera.field).nearestTo({x, y}));
        };
        painter.canvas.fillQuad({corner(box.x, box.y), corner(box.right(), box.y),
                                 corner(box.right(), box.bottom()), corner(box.x, box.bottom())},
                                painter.look.obstacle.colour);
    }
}

/// Between a left and a right side that nobody else shares.
bool hasNet(game::Mode mode) {
    return mode->hasRivals && std::ranges::none_of(mode->seats, game::isHorizontal);
}

void drawNet(const Painter& painter, const Camera& camera) {
    constexpr int kDashes = 15;
    const settings::Look& look = painter.look;
    const double pitch = camera.field.y / kDashes;
    const Colour colour = mixed(painter.field.colour, painter.field.borderColour, look.glossy ? 0.6 : 1);
    for (int dash = 0; dash < kDashes; ++dash) {
        const Rect box = Rect::around({camera.field.x / 2, (dash + 0.5) * pitch}, {pitch / 10, pitch / 2});
        drawBox(painter, camera, box, {colour}, look.glossy ? pitch : 0);
    }
}

} // namespace

void drawGround(const Painter& painter, const game::World& world, const Camera& camera) {
    drawFloor(painter, camera);
    drawBox(painter, camera, painter.look.infoPanel, painter.look.infoPanelFill, 0);
    if (hasNet(world.rules.mode)) {
        drawNet(painter, camera);
    }
    drawObstacles(painter, world, camera);
}

double brickReach(const game::World& world, const Camera& camera) {
    return std::ceil(std::min(world.bricks.wall.brickSize.x, world.bricks.wall.brickSize.y) *
                     camera.spriteScale * 0.9);
}

Vec2 shownBrickSize(const game::BrickGrid& grid, const Camera& camera) {
    const Vec2 size = grid.brickSize * camera.spriteScale;
    const double joint = grid.pitch == grid.brickSize ? std::min(size.x, size.y) * 0.11 : 0;
    return size - Vec2{joint, joint};
}

bool isShown(const game::World& world, const game::Brick& brick) {
    const bool concealed = brick.isHidden() || world.isDark();
    return brick.stands() && (!concealed || (world.progress.finale && brick.mustGo()));
}

void drawSettledBricks(const Painter& painter, const game::World& world, const Camera& camera,
                       const Rect& area) {
    const game::BrickGrid& grid = world.bricks.wall;
    const Vec2 size = shownBrickSize(grid, camera);
    const double reach = brickReach(world, camera);
    std::vector<std::pair<const game::Brick*, Vec2>> shown;
    for (int cell = 0; cell < grid.end(); ++cell) {
        const Rect pixels = camera.upright(grid.boundsOf(cell));
        if (isShown(world, world.bricks.cells[cell]) && pixels.grown(reach).intersects(area)) {
            shown.emplace_back(&world.bricks.cells[cell], pixels.centre());
        }
    }
    for (const auto& [brick, centre] : shown) {
        if (painter.look.glossy && brick->mustGo()) {
            painter.canvas.draw(glowSprite(painter.canvas, size, reach, reach,
                                           faded(brickColour(painter, brick->symbol), 0.24)),
                                centre);
        }
    }
    for (const auto& [brick, centre] : shown) {
        painter.canvas.draw(brickSprite(painter, brick->symbol, brick->hitsLeft, size), centre);
    }
}

void drawMovingBricks(const Painter& painter, const game::World& world, const Camera& camera,
                      double arrival) {
    const game::BrickGrid& grid = world.bricks.wall;
    const Vec2 size = shownBrickSize(grid, camera);
    for (int cell = 0; cell < grid.end(); ++cell) {
        const game::Brick& brick = world.bricks.cells[cell];
        const Vec2 centre = grid.boundsOf(cell).centre();
        // A wave from the middle outwards and downwards; each brick takes half of the whole time.
        const double delay = (std::abs(centre.x / camera.field.x - 0.5) + centre.y / camera.field.y / 2) / 2;
        const double toGo = 1 - saturated((arrival - delay) * 2);
        if (isShown(world, brick) && toGo < 1) {
            const Vec2 place{centre.x, std::max(grid.pitch.y / 2, centre.y - toGo * toGo * grid.pitch.y * 2)};
            painter.canvas.draw(brickSprite(painter, brick.symbol, brick.hitsLeft, size),
                                camera.toScreen(place), camera.degrees, 1 - toGo);
        }
    }
}

} // namespace minipong::render
