#include "minipong/view/stage.hpp"

#include "minipong/view/backdrop.hpp"

#include <utility>

namespace minipong::view {

void Stage::drawPage(Canvas& canvas, const data::Look& look) {
    prepareGround({canvas, look}, nullptr, std::nullopt);
    canvas.copy(*ground_, Rect::between({}, canvas.size()), {});
}

void Stage::drawField(const Painter& painter, const game::World& world, const Camera& camera, bool withBricks,
                      Vec2 shake) {
    prepareGround(painter, &world, camera);
    withBricks = withBricks && !world.wall.cells.empty();
    if (withBricks) {
        updateBricks(painter, world, camera);
    }
    SDL_Texture& layer = withBricks ? *bricks_ : *ground_;
    painter.canvas.copy(layer, Rect::between({}, painter.canvas.size()), {});
    if (shake != Vec2{}) {
        const Rect field = camera.upright(Rect::between({}, camera.field))
                               .grown(2 * length(shake) + painter.look.field.borderWidth * camera.scale);
        const Rect screen = Rect::between({}, painter.canvas.size());
        const Rect part = Rect::between(screen.nearestTo(field.topLeft()),
                                        screen.nearestTo(field.topLeft() + field.size()));
        painter.canvas.copy(layer, part, part.topLeft() + shake);
    }
}

void Stage::prepareGround(const Painter& painter, const game::World* world,
                          const std::optional<Camera>& camera) {
    Canvas& canvas = painter.canvas;
    GroundState state{canvas.size(), painter.look, camera, {}, {}};
    if (world != nullptr) {
        state.mode = world->rules.mode;
        state.obstacles = world->rules.obstacles;
    }
    if (ground_ && state == groundState_) {
        return;
    }
    if (!ground_ || state.size != groundState_.size) {
        bricks_.reset();
        ground_ = canvas.makeLayer();
    }
    groundState_ = std::move(state);
    wallKey_.reset();
    canvas.drawOn(*ground_, Rect::between({}, canvas.size()), [&] {
        view::drawPage(canvas, painter.look);
        if (world != nullptr && camera) {
            drawGround(painter, *world, *camera);
        }
    });
}

void Stage::updateBricks(const Painter& painter, const game::World& world, const Camera& camera) {
    Canvas& canvas = painter.canvas;
    const game::BrickWall& wall = world.wall;
    const Rect screen = Rect::between({}, canvas.size());
    SpriteKey key(wall.origin, wall.pitch, wall.brickSize, wall.columns, wall.size());
    for (const Colour colour : painter.palette) {
        key = SpriteKey(key, colour);
    }
    if (!bricks_) {
        bricks_ = canvas.makeLayer();
    }
    std::optional<Rect> changed;
    if (key != wallKey_) {
        wallKey_ = key;
        cellStates_.assign(wall.cells.size(), 0);
        changed = screen;
    }
    for (int cell = 0; cell < wall.size(); ++cell) {
        const game::Brick& brick = wall.cells[cell];
        const int state = isShown(world, brick) ? brick.symbol * 256 + brick.hitsLeft : 0;
        if (std::exchange(cellStates_[cell], state) != state) {
            const Rect pixels = camera.upright(wall.boundsOf(cell)).grown(brickReach(world, camera) + 2);
            changed = changed.value_or(pixels).united(pixels);
        }
    }
    if (changed) {
        canvas.drawOn(*bricks_, *changed, [&] {
            canvas.copy(*ground_, screen, {});
            drawSettledBricks(painter, world, camera, *changed);
        });
    }
}

} // namespace minipong::view
