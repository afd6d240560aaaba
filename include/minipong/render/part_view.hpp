#pragma once

#include "minipong/render/actors.hpp"

namespace minipong::render {

/// The bricks of the parts, with their ropes and faces. `opacity` lets them fade in.
void drawParts(const Painter& painter, const Frame& frame, const Camera& camera, double opacity = 1);

/// Where a part stands in this frame, in the screen's pixels.
physics::Pose poseOnScreen(const Frame& frame, const Camera& camera, int part);

/// One brick of the wall or of a part, in a glow.
void drawBrickAt(const Painter& painter, const Frame& frame, const Camera& camera, int cell, Colour glow);

} // namespace minipong::render
