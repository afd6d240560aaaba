#pragma once

#include "minipong/render/actors.hpp"

namespace minipong::render {

/// Currents, wells, portals and targets, which lie behind the bricks.
void drawGadgets(const Painter& painter, const Frame& frame, const Camera& camera);

/// The column above each paddle that pulls.
void drawPulls(const Painter& painter, const Frame& frame, const Camera& camera);

} // namespace minipong::render
