#pragma once

#include "minipong/gui/page.hpp"
#include "minipong/render/actors.hpp"

namespace minipong::gui {

/// For tweakers: the shapes that collision really uses, lit where they have just touched, and velocities.
void drawOverlay(const Page& page, const render::Frame& frame, const render::Camera& camera,
                 double frameSeconds);

} // namespace minipong::gui
