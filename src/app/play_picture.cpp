#include "minipong/app/play_picture.hpp"

#include "minipong/app/results.hpp"
#include "minipong/data/text.hpp"
#include "minipong/view/captions.hpp"
#include "minipong/view/hud.hpp"

namespace minipong::app {

view::Painter painterFor(view::Canvas& canvas, const data::Look& look, const data::LevelSet& set,
                         const game::World& world) {
    return {canvas, look, world.level() != nullptr ? set.paletteOf(world.levelIndex) : std::nullopt};
}

view::Camera playCamera(physics::Vec2 windowPixels, const game::World& world, const data::Look& look,
                        double fraction) {
    const view::PageLayout layout(windowPixels);
    physics::Rect area = playArea(layout, look);
    if (world.rules.turning.turns() && look.hud == data::HudStyle::panels) {
        // Only its corners come near the window's edge, and only in passing, so it needs little margin.
        area = physics::Rect::around(area.centre(), {area.width, windowPixels.y - 16 * layout.unit});
    }
    return view::cameraFor(world, look, area, fraction);
}

void drawPlay(view::Canvas& canvas, view::FieldView& field, const view::Moment& moment,
              const NamedSet& levels, const data::Settings& settings, const Hints& hints, std::int64_t best,
              const storage::Standing& standing) {
    const game::World& world = moment.world;
    const view::Camera camera = playCamera(canvas.size(), world, settings.look, moment.fraction);
    const view::Page page(canvas, settings.look);
    field.draw(painterFor(canvas, settings.look, levels.set, world), moment, camera);
    if (settings.look.hud == data::HudStyle::captions) {
        drawCaptions(page, world, camera, hints.beforeServe(world));
        return;
    }
    const data::Chapter* chapter =
        playsLevels(world.rules) ? levels.set.chapterOf(world.levelIndex) : nullptr;
    view::HudNotes notes{.best = best,
                         .chapter = chapter != nullptr ? chapter->name : "",
                         .sideHints = hints.besideField(world),
                         .serveHints = hints.beforeServe(world)};
    if (const std::optional<storage::Assist> assist = standing.againstScore) {
        notes.notCounted = assist == storage::Assist::autoplay ? text::kNoRecordsLabel
                           : standing.medalCounts              ? text::kCustomScoreLabel
                                                               : text::kCustomLabel;
        notes.cause = labelOf(*assist);
        notes.stillCounts = standing.medalCounts ? text::kMedalCounts : "";
    }
    drawHud(page, world, camera, notes);
}

} // namespace minipong::app
