#pragma once

#include "minipong/render/canvas.hpp"
#include "minipong/settings/place.hpp"

namespace minipong::render {

/// A place with its life standing still, as an opaque picture of any size and shape. It is slow to paint,
/// so keep it as a sprite.
Image paintPlace(const Canvas& canvas, settings::Place place, Vec2 size);

/// Covers the canvas with the still part of a place, shaded in the corner where the key hints stand. It
/// belongs in the BackgroundCache.
void drawPlace(Canvas& canvas, settings::Place place);

} // namespace minipong::render
