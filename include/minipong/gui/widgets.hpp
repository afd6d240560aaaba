#pragma once

#include "minipong/gui/layout.hpp"

/// Text, and the small parts that screens are made of.
namespace minipong::gui {

/// One line. Empty words make the empty widget.
Widget label(const Page& page, const Text& text, const TextStyle& style);
/// As many lines as it takes.
Widget paragraph(const Page& page, const Text& text, const TextStyle& style);

Widget panel(const Page& page, const Widget& content, Vec2 padding);

/// On a dark ground, so that it can be read in front of a place or of bricks.
Widget shaded(const Page& page, const Widget& content, Vec2 padding);
/// It is as wide as its room.
Widget progressBar(const Page& page, double share, Colour colour);

/// A key or button, and what it does.
struct Hint {
    Text keys;
    Text label;
};

Widget keyCap(const Page& page, const Text& keys);
Widget hint(const Page& page, const Hint& hint);
/// Side by side, from the left or with `align` up to 1 from the right.
Widget hintRow(const Page& page, const std::vector<Hint>& hints, double align = 0);

} // namespace minipong::gui
