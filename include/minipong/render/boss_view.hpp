#pragma once

#include "minipong/render/actors.hpp"

namespace minipong::render {

/// A boss's cores, its health and its attacks.
void drawBoss(const Painter& painter, const Frame& frame, const Camera& camera);

} // namespace minipong::render
