#pragma once

#include "minipong/render/actors.hpp"

namespace minipong::render {

/// A part's eye, which follows the ball, or its mouth. A boss's show how the fight is going.
void drawFace(const Painter& painter, const Frame& frame, const Camera& camera, int part, double opacity);

} // namespace minipong::render
