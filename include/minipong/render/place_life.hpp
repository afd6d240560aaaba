#pragma once

#include "minipong/render/camera.hpp"
#include "minipong/render/sprites.hpp"

namespace minipong::render {

/// What moves in the painter's place, if it has one. It is drawn over the page and the empty field, and
/// fades where it meets the field, so that it seems to pass behind.
void drawLife(const Painter& painter, const Camera& camera, double seconds);

} // namespace minipong::render
