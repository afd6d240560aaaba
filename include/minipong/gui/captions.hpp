#pragma once

#include "minipong/game/world.hpp"
#include "minipong/gui/page.hpp"
#include "minipong/render/camera.hpp"

/// The tutorial's display: texts on the field itself, and buttons below it.
namespace minipong::gui {

/// The height that is kept free below the field, in page units.
inline constexpr double kCaptionButtonRoom = 100;

/// In page units.
Rect captionButton(const PageLayout& layout);

/// Likewise; nothing unless the settings have a text for it.
std::optional<Rect> captionPauseButton(const PageLayout& layout, const settings::Look& look);

void drawCaptions(const Page& page, const game::World& world, const render::Camera& camera,
                  const std::vector<Hint>& hints);

} // namespace minipong::gui
