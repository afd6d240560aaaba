#pragma once

#include "minipong/view/actors.hpp"

namespace minipong::view {

/// For tweakers: the shapes that collision really uses, lit where they have just touched, and velocities.
void drawOverlay(const Painter& painter, const Moment& moment, const Camera& camera);

} // namespace minipong::view
