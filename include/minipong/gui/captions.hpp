#pragma once

#include "minipong/game/world.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/render/camera.hpp"

/// The tutorial's display: texts on the field itself, and buttons below it.
namespace minipong::gui {

/// The height that is kept free below the field.
inline constexpr double kCaptionButtonRoom = 110;

struct CaptionButtons {
    Rect startStop{};
    Rect pause{}; ///< Empty unless the settings have a text for it.
};

CaptionButtons captionButtonsOn(const Page& page, const game::World& world);

void drawCaptions(const Page& page, const game::World& world, const render::Camera& camera,
                  const std::vector<Hint>& hints);

} // namespace minipong::gui
