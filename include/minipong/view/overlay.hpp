#pragma once

#include "minipong/view/actors.hpp"
#include "minipong/view/page.hpp"

namespace minipong::view {

/// For tweakers: the shapes that collision really uses, lit where they have just touched, and velocities.
void drawOverlay(const Page& page, const Moment& moment, const Camera& camera, double frameSeconds);

} // namespace minipong::view
