#include "minipong/play/play_picture.hpp"

#include "minipong/base/text.hpp"
#include "minipong/gui/captions.hpp"
#include "minipong/gui/hud.hpp"
#include "minipong/play/results.hpp"

namespace minipong::play {

render::Camera playCamera(physics::Vec2 windowPixels, const game::World& world, const settings::Look& look,
                          double fraction) {
    const gui::PageLayout layout(windowPixels);
    physics::Rect area = playArea(layout, look);
    if (world.rules.turning.turns() && look.hud == settings::HudStyle::panels) {
        // Only its corners come near the window's edge, and only in passing, so it needs little margin.
        area = physics::Rect::around(area.centre(), {area.width, windowPixels.y - 16 * layout.unit});
    }
    return render::cameraFor(world, look, area, fraction);
}

void drawPlay(render::Canvas& canvas, render::FieldView& field, const render::Frame& frame,
              const storage::NamedSet& levels, const settings::Settings& settings, const app::Hints& hints,
              std::int64_t best, const storage::Standing& standing) {
    const game::World& world = frame.world;
    const render::Camera camera = playCamera(canvas.size(), world, settings.look, frame.fraction);
    const gui::Page page(canvas, settings.look);
    field.draw(render::painterFor(canvas, settings.look, levels.set, world), frame, camera);
    if (settings.look.hud == settings::HudStyle::captions) {
        drawCaptions(page, world, camera, hints.beforeServe(world));
        return;
    }
    const content::Chapter* chapter =
        playsLevels(world.rules) ? levels.set.chapterOf(world.levelIndex) : nullptr;
    gui::HudNotes notes{.best = best,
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

} // namespace minipong::play
