#pragma once

#include "minipong/gui/widget.hpp"

namespace minipong::gui {

/// Tiny bricks that flutter down through its room, so many `seconds` after they were thrown. Empty with
/// reduced motion, or with no effects.
Widget confetti(const Page& page, const settings::Palette& colours, int count, double seconds);

} // namespace minipong::gui
