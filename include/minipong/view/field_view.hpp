#pragma once

#include "minipong/data/problems.hpp"
#include "minipong/data/settings.hpp"
#include "minipong/view/actors.hpp"
#include "minipong/view/stage.hpp"

namespace minipong::view {

/// The camera that shows a world within `area`, at its present angle.
Camera cameraFor(const game::World& world, const data::Look& look, const Rect& area, double fraction = 1);

/// Draws the page and a field on it, with all that is in the field.
class FieldView {
public:
    /// Loads the ball's picture, if the settings name one.
    void configure(const data::Settings& settings, data::Problems& problems);

    void draw(const Painter& painter, const Moment& moment, const Camera& camera);

    /// The page without a field.
    void drawEmpty(Canvas& canvas, const data::Look& look) { stage_.drawPage(canvas, look); }

    void forgetTextures() { stage_.forget(); }

private:
    void drawActors(const Painter& painter, const Moment& moment, const Camera& camera) const;

    Stage stage_;
    std::optional<data::Path> pictureFile_;
    std::optional<Image> ballPicture_;
};

} // namespace minipong::view
