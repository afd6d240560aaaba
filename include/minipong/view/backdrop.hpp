#pragma once

#include "minipong/data/look.hpp"
#include "minipong/view/camera.hpp"
#include "minipong/view/canvas.hpp"

namespace minipong::view {

/// The page behind everything. It is slow to paint, so it belongs on a layer.
void drawPage(Canvas& canvas, const data::Look& look);

/// The empty field with its border and glow, at any angle.
void drawFloor(Canvas& canvas, const data::Look& look, const Camera& camera);

} // namespace minipong::view
