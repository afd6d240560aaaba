#pragma once

#include "minipong/render/camera.hpp"
#include "minipong/render/canvas.hpp"
#include "minipong/settings/look.hpp"

namespace minipong::render {

/// The page behind everything. It is slow to paint, so it belongs in the BackgroundCache.
void drawBackdrop(Canvas& canvas, const settings::Look& look);

/// The empty field with its border and glow, at any angle.
void drawFloor(Canvas& canvas, const settings::Look& look, const Camera& camera);

} // namespace minipong::render
