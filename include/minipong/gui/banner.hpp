#pragma once

#include "minipong/base/problems.hpp"
#include "minipong/gui/widget.hpp"

namespace minipong::gui {

/// A strip for the top of the window, with as many of the problems as leave most of it free. With `brief`,
/// it is a single line. Empty if there are none.
Widget banner(const Page& page, const std::vector<Problem>& problems, bool brief);

} // namespace minipong::gui
