#pragma once

#include "minipong/render/camera.hpp"
#include "minipong/render/sprites.hpp"

namespace minipong::render {

/// The page behind everything. It is slow to paint, so it belongs in the BackgroundCache.
void drawBackdrop(const Painter& painter);

/// The empty field with its border and glow, at any angle.
void drawFloor(const Painter& painter, const Camera& camera);

} // namespace minipong::render
