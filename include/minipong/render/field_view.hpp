#pragma once

#include "minipong/base/problems.hpp"
#include "minipong/content/level_set.hpp"
#include "minipong/render/actors.hpp"
#include "minipong/render/background_cache.hpp"
#include "minipong/settings/settings.hpp"

namespace minipong::render {

/// The camera that shows a world within `area`, at its present angle.
Camera cameraFor(const game::World& world, const settings::Look& look, const Rect& area, double fraction = 1);

/// Draws the page and a field on it, with all that is in the field.
class FieldView {
public:
    /// Loads the ball's picture, if the settings name one.
    void configure(const settings::Settings& settings, Problems& problems);

    void draw(const Painter& painter, const Frame& frame, const Camera& camera);

    /// The page without a field.
    void drawEmpty(Canvas& canvas, const settings::Look& look) { background_.drawPage({canvas, look}); }

    void forgetTextures() { background_.forget(); }

private:
    void drawActors(const Painter& painter, const Frame& frame, const Camera& camera) const;

    BackgroundCache background_;
    std::optional<Path> pictureFile_;
    std::optional<Image> ballPicture_;
};

/// False if a theme or the player has given the page other colours.
bool leavesRoomForPlaces(const settings::Look& look);

/// Paints in the colours of the chapter that the present level belongs to.
Painter painterFor(Canvas& canvas, const settings::Look& look, const content::LevelSet& set,
                   const game::World& world);

/// The same, in the place of that level or else of the mode. Other themes, and colours that the settings
/// change, win over a place's.
Painter painterInPlace(Canvas& canvas, const settings::Look& look, const content::LevelSet& set,
                       const game::World& world);

} // namespace minipong::render
