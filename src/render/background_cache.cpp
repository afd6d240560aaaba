#include "minipong/render/background_cache.hpp"

#include "minipong/render/backdrop.hpp"

#include <utility>

namespace minipong::render {

void BackgroundCache::drawPage(const Painter& painter) {
    prepareGround(painter, nullptr, std::nullopt);
    painter.canvas.copy(ground_, Rect::between({}, painter.canvas.size()), {});
}

const Texture& BackgroundCache::pageThroughField(const Painter& painter) {
    if (!pageThroughField_) {
        Canvas& canvas = painter.canvas;
        const Rect screen = Rect::between({}, canvas.size());
        // A turning field keeps no bricks, so this takes their memory.
        bricks_.reset();
        pageThroughField_ = canvas.makeTarget();
        canvas.drawOn(pageThroughField_, screen, [&] {
            canvas.copy(ground_, screen, {});
            canvas.fill(screen, painter.field.colour);
        });
    }
    return pageThroughField_;
}

void BackgroundCache::drawField(const Painter& painter, const game::World& world, const Camera& camera,
                                bool withBricks, Vec2 shake) {
    prepareGround(painter, &world, camera);
    withBricks = withBricks && !world.bricks.cells.empty();
    if (withBricks) {
        updateBricks(painter, world, camera);
    }
    const Texture& target = withBricks ? bricks_ : ground_;
    painter.canvas.copy(target, Rect::between({}, painter.canvas.size()), {});
    if (shake != Vec2{}) {
        const Rect field = camera.upright(Rect::between({}, camera.field))
                               .grown(2 * length(shake) + painter.look.field.borderWidth * camera.scale);
        const Rect screen = Rect::between({}, painter.canvas.size());
        const Rect part = Rect::between(screen.nearestTo(field.topLeft()),
                                        screen.nearestTo(field.topLeft() + field.size()));
        painter.canvas.copy(target, part, part.topLeft() + shake);
    }
}

void BackgroundCache::prepareGround(const Painter& painter, const game::World* world,
                                    const std::optional<Camera>& camera) {
    Canvas& canvas = painter.canvas;
    GroundState state{canvas.size(), painter.look, painter.place, camera, {}, {}};
    if (world != nullptr) {
        state.mode = world->rules.mode;
        state.obstacles = world->rules.obstacles;
    }
    if (ground_ && state == groundState_) {
        return;
    }
    if (!ground_ || state.size != groundState_.size) {
        bricks_.reset();
        ground_ = canvas.makeTarget();
    }
    groundState_ = std::move(state);
    gridKey_.reset();
    pageThroughField_.reset();
    canvas.drawOn(ground_, Rect::between({}, canvas.size()), [&] {
        drawBackdrop(painter);
        if (world != nullptr && camera) {
            drawGround(painter, *world, *camera);
        }
    });
}

void BackgroundCache::updateBricks(const Painter& painter, const game::World& world, const Camera& camera) {
    Canvas& canvas = painter.canvas;
    const game::BrickGrid& grid = world.bricks.wall;
    const Rect screen = Rect::between({}, canvas.size());
    SpriteKey key(grid.origin, grid.pitch, grid.brickSize, grid.columns, grid.end());
    for (const Colour colour : painter.palette) {
        key = SpriteKey(key, colour);
    }
    if (!bricks_) {
        bricks_ = canvas.makeTarget();
    }
    std::optional<Rect> changed;
    if (key != gridKey_) {
        gridKey_ = key;
        cellStates_.assign(grid.end(), 0);
        changed = screen;
    }
    for (int cell = 0; cell < grid.end(); ++cell) {
        const game::Brick& brick = world.bricks.cells[cell];
        const int state = isShown(world, brick) ? brick.symbol * 256 + brick.hitsLeft : 0;
        if (std::exchange(cellStates_[cell], state) != state) {
            const Rect pixels = camera.upright(grid.boundsOf(cell)).grown(brickReach(world, camera) + 2);
            changed = changed.value_or(pixels).united(pixels);
        }
    }
    if (changed) {
        canvas.drawOn(bricks_, *changed, [&] {
            canvas.copy(ground_, screen, {});
            drawSettledBricks(painter, world, camera, *changed);
        });
    }
}

} // namespace minipong::render
