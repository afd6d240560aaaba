#pragma once

#include "minipong/gui/widget.hpp"

/// Widgets that arrange others.
namespace minipong::gui {

/// Each gets the whole width.
Widget column(Widgets children, double gap = 0);

/// Each gets the whole height. If room is short, the widest give way first.
Widget row(Widgets children, double gap = 0);

struct FlowStyle {
    Vec2 gap{};
    double align = 0;           ///< Of each line: from 0, left, to 1.
    bool dropsOverflow = false; ///< A line that would reach below the room is left out.
};

/// Like words, in as many lines as it takes.
Widget flow(Widgets children, FlowStyle style);

/// In as many equal columns of at least that width as fit.
Widget grid(Widgets children, double minCellWidth, Vec2 gap = {});

/// Rows whose cells stand under each other.
Widgets tableRows(const std::vector<Widgets>& cells, double gap);

/// How far a widget is scrolled. It outlasts the widget.
struct Scroll {
    double offset = 0;
    double range = 0; ///< The largest offset, as of the last layout.
    Rect viewport{};  ///< Likewise.
};

/// Shows as much of `content` as fits, with its focus in view.
Widget scrolled(const Page& page, Scroll& scroll, const Widget& content);

} // namespace minipong::gui
