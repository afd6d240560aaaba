#pragma once

#include "minipong/game/world.hpp"
#include "minipong/view/camera.hpp"
#include "minipong/view/page.hpp"

/// The tutorial's display: texts on the field itself, and one button below it.
namespace minipong::view {

/// The height that is kept free below the field, in page units.
inline constexpr double kCaptionButtonRoom = 100;

/// In page units.
Rect captionButton(const PageLayout& layout);

void drawCaptions(const Page& page, const game::World& world, const Camera& camera,
                  const std::vector<Hint>& hints);

} // namespace minipong::view
