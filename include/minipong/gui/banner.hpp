#pragma once

#include "minipong/base/problems.hpp"
#include "minipong/gui/page.hpp"

namespace minipong::gui {

/// A banner at the top of the window; with `brief`, a single line that leaves the field free.
void drawNotices(const Page& page, const std::vector<Problem>& problems, bool brief);

} // namespace minipong::gui
