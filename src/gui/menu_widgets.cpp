#include "minipong/gui/menu_widgets.hpp"

#include "minipong/gui/widgets.hpp"
#include "minipong/render/sprites.hpp"

#include <cmath>

namespace minipong::gui {
namespace {

/// Above and below the words of a row.
constexpr double kRowPadding = 6;

/// A value between two arrows, which show while it is selected.
Widget stepper(const Page& page, MenuItem& item, bool selected, const TextStyle& style) {
    const auto arrow = [&](double degrees) {
        return drawing({kItemPadding, 10}, [&page, selected, degrees](const Rect& rect) {
            if (selected) {
                page.sprite(arrowSprite(page.canvas(), 10 * page.layout().unit, page.look().accent),
                            rect.centre(), degrees);
            }
        });
    };
    return located(
        row({arrow(-90), atLeast({110, 0}, label(page, item.value, style.centred())), arrow(90)}, 6),
        item.arrows);
}

} // namespace

Widget target(Menu& menu, int index, const Widget& content) {
    return {[content](double maxWidth) { return content.measure(maxWidth); },
            [&menu, index, content](const Rect& rect, DrawList& list) {
                menu.place(index, rect, list);
                content.place(rect, list);
                // The arrows take clicks over the whole height of the item.
                Rect& arrows = menu[index].arrows;
                arrows = {arrows.x, rect.y, arrows.width, rect.height};
            }};
}

Widget selectable(const Page& page, Menu& menu, int index, const Widget& content) {
    return target(menu, index,
                  index == menu.selected()
                      ? backed(content, [&page](const Rect& rect) { page.highlight(rect); })
                      : content);
}

Widget itemContent(const Page& page, MenuItem& item, bool selected, const TextStyle& style) {
    const settings::Look& look = page.look();
    const Widget name = label(
        page, item.label, style.in(selected ? look.text : render::mixed(style.colour, look.dimText, 0.6)));
    const TextStyle valueStyle = page.note().in(selected ? look.accent : look.dimText);
    const bool showsNote = !item.note.empty() && (!selected || item.value.empty());
    item.arrows = {};
    const Widget value = item.adjust && !showsNote
                             ? stepper(page, item, selected, valueStyle)
                             : (showsNote ? paragraph(page, item.note, valueStyle.rightAligned())
                                          : label(page, item.value, valueStyle.rightAligned()));
    return padded(value.isEmpty() ? name : row({name, stretch(), value}, 8), {kItemPadding, kRowPadding});
}

Widget menuRow(const Page& page, Menu& menu, int index, const TextStyle& style) {
    return selectable(page, menu, index, itemContent(page, menu[index], index == menu.selected(), style));
}

Widget itemGrid(const Page& page, Menu& menu, CellSize size, std::function<Widget(int index)> content) {
    const auto columnsIn = [size](double width) {
        return std::max(1, static_cast<int>(width / size.minWidth));
    };
    const auto cellIn = [=](double width) {
        const double cellWidth = width / columnsIn(width);
        return Vec2{cellWidth, size.height + cellWidth * size.heightPerWidth};
    };
    const auto measure = [=, &menu](double width) {
        return Vec2{width, cellIn(width).y * std::ceil(static_cast<double>(menu.size()) / columnsIn(width))};
    };
    const auto place = [=, &page, &menu, content = std::move(content)](const Rect& rect, DrawList& list) {
        const int columns = columnsIn(rect.width);
        const Vec2 cell = cellIn(rect.width);
        for (int index = 0; index < menu.size(); ++index) {
            const int line = index / columns;
            const Rect bounds{rect.x + cell.x * (index % columns), rect.y + cell.y * line, cell.x, cell.y};
            if (list.shows(bounds)) {
                selectable(page, menu, index, content(index)).place(bounds, list);
            } else {
                menu.place(index, bounds, list);
            }
        }
    };
    return scrolled(page, menu.scroll(), {measure, place});
}

Widget menuList(const Page& page, Menu& menu, const TextStyle& style) {
    return itemGrid(page, menu, {.height = page.sizeOf("", style).y + 2 * kRowPadding},
                    [&page, &menu, style](int index) {
                        return itemContent(page, menu[index], index == menu.selected(), style);
                    });
}

Widget groupHeading(const Page& page, const Text& words) {
    return padded(column({space({0, 10}), label(page, words, page.caption())}), {kItemPadding, 3});
}

} // namespace minipong::gui
