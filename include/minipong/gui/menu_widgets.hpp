#pragma once

#include "minipong/gui/menu.hpp"

/// How the items of a menu are shown.
namespace minipong::gui {

/// Between an item's edge and its words. Text that stands with a menu is indented as far.
inline constexpr double kItemPadding = 18;

/// `content` stands for that item, for the pointer and the arrow keys.
Widget target(Menu& menu, int index, const Widget& content);
/// Likewise, and is highlighted while the item is selected.
Widget selectable(const Page& page, Menu& menu, int index, const Widget& content);

/// The item's label at the left, and its value at the right. With no value, `style` may centre it.
Widget itemContent(const Page& page, MenuItem& item, bool selected, const TextStyle& style);
Widget menuRow(const Page& page, Menu& menu, int index, const TextStyle& style);

struct CellSize {
    double minWidth = std::numeric_limits<double>::infinity(); ///< This makes one column.
    double height = 0;
    double heightPerWidth = 0;
};

/// All items in a grid that scrolls. Only those in view are made, so there may be any number.
Widget itemGrid(const Page& page, Menu& menu, CellSize size, std::function<Widget(int index)> content);

/// All items as rows that scroll.
Widget menuList(const Page& page, Menu& menu, const TextStyle& style);

/// Above a group of rows.
Widget groupHeading(const Page& page, const Text& words);

} // namespace minipong::gui
