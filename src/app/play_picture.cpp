#include "minipong/app/play_picture.hpp"

#include "minipong/view/captions.hpp"
#include "minipong/view/hud.hpp"

namespace minipong::app {

view::Painter painterFor(view::Canvas& canvas, const data::Look& look, const NamedSet& levels,
                         const game::World& world) {
    return {canvas, look, world.level() != nullptr ? levels.set.paletteOf(world.levelIndex) : std::nullopt};
}

view::Camera playCamera(physics::Vec2 windowPixels, const game::World& world, const data::Look& look,
                        double fraction) {
    return view::cameraFor(world, look, playArea(view::PageLayout(windowPixels), look), fraction);
}

void drawPlay(view::Canvas& canvas, view::FieldView& field, const view::Moment& moment,
              const NamedSet& levels, const data::Settings& settings, const Hints& hints, std::int64_t best) {
    const game::World& world = moment.world;
    const view::Camera camera = playCamera(canvas.size(), world, settings.look, moment.fraction);
    const view::Page page(canvas, settings.look);
    field.draw(painterFor(canvas, settings.look, levels, world), moment, camera);
    if (settings.look.hud == data::HudStyle::captions) {
        drawCaptions(page, world, camera, hints.beforeServe(world));
        return;
    }
    const data::Chapter* chapter =
        world.rules.wall.rows == 0 ? levels.set.chapterOf(world.levelIndex) : nullptr;
    drawHud(
        page, world, camera,
        {best, chapter != nullptr ? chapter->name : "", hints.besideField(world), hints.beforeServe(world)});
}

} // namespace minipong::app
