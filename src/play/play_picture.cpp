#include "minipong/play/play_picture.hpp"

#include "minipong/game/turning.hpp"
#include "minipong/gui/captions.hpp"
#include "minipong/play/results.hpp"

namespace minipong::play {

render::Camera playCamera(const gui::PageLayout& layout, const game::World& world, const settings::Look& look,
                          double fraction) {
    const gui::PlayLayout play(layout, look, world.rules);
    physics::Rect room = play.field;
    if (!play.isStacked && look.hud == settings::HudStyle::panels && !look.reducedMotion) {
        // Only the corners of a turned field come near the window's edge, and they may use most of its
        // margin.
        const double cornersOut = std::abs(physics::direction(2 * rotationOf(world)).y);
        room = physics::Rect::around(room.centre(),
                                     room.size() + physics::Vec2{0, 1.5 * gui::kStatusHeight * cornersOut});
    }
    return render::cameraFor(world, look, layout.toPixels(room), fraction);
}

void drawPlay(const gui::Page& page, render::FieldView& field, const render::Frame& frame,
              const content::LevelSet& set, const PlayNotes& notes) {
    const game::World& world = frame.world;
    const render::Camera camera = playCamera(page.layout(), world, page.look(), frame.fraction);
    field.draw(render::painterInPlace(page.canvas(), page.look(), set, world), frame, camera);
    if (page.look().hud == settings::HudStyle::captions) {
        drawCaptions(page, world, camera,
                     world.rules.mode->hasPlayers() ? notes.hints.serve : notes.hints.beside);
        return;
    }

    const content::Chapter* chapter = playsLevels(world.rules) ? set.chapterOf(world.levelIndex) : nullptr;
    gui::HudNotes hud{.best = notes.best, .chapter = chapter != nullptr ? chapter->name : ""};
    if (const std::optional<storage::Assist> assist = notes.standing.againstScore) {
        const Text custom = notes.standing.medalCounts ? tr("SCORE IS CUSTOM") : tr("COUNTS AS CUSTOM");
        hud.notCounted = assist == storage::Assist::autoplay ? tr("NO RECORDS") : custom;
        hud.cause = labelOf(*assist);
        hud.stillCounts = notes.standing.medalCounts ? tr("This medal counts") : Text();
    }
    drawHud(page, world, hud, notes.hints);
}

} // namespace minipong::play
