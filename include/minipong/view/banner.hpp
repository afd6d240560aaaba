#pragma once

#include "minipong/data/problems.hpp"
#include "minipong/view/page.hpp"

namespace minipong::view {

/// A banner at the top of the window; with `brief`, a single line that leaves the field free.
void drawNotices(const Page& page, const std::vector<data::Problem>& problems, bool brief);

} // namespace minipong::view
