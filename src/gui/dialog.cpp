#include "minipong/gui/dialog.hpp"

#include "minipong/gui/menu_widgets.hpp"
#include "minipong/gui/pictures.hpp"
#include "minipong/gui/widgets.hpp"

namespace minipong::gui {

Dialog::Dialog(Text title, std::vector<Text> lines, std::vector<MenuItem> items, game::Medal medal)
    : title_(std::move(title)), lines_(std::move(lines)), medal_(medal) {
    menu_.setItems(std::move(items));
}

Menu& Dialog::menuOn(const Page& page) {
    build(page, true).layOut(page.area());
    return menu_;
}

void Dialog::draw(const Page& page, bool takesFire) {
    build(page, takesFire).draw(page.area());
}

Widget Dialog::build(const Page& page, bool takesFire) {
    Widgets lines;
    for (const Text& line : lines_) {
        lines.push_back(paragraph(
            page, line, (lines.empty() ? page.item().in(page.look().gold) : page.note()).centred()));
    }
    Widgets items;
    for (int index = 0; index < menu_.size(); ++index) {
        const bool selected = index == menu_.selected();
        const Widget content =
            atLeast({0, 42}, itemContent(page, menu_[index], selected && takesFire, page.item().centred()));
        const auto dim = [&page](const Rect& rect) {
            page.box(rect, 10, {render::faded(page.look().dimText, 0.12)});
        };
        items.push_back(selected && !takesFire ? target(menu_, index, backed(content, dim))
                                               : selectable(page, menu_, index, content));
    }
    const Widget content = column({medal(page, medal_, 72), paragraph(page, title_, page.figure().centred()),
                                   column(std::move(lines), 6), column(std::move(items), 4)},
                                  16);
    return padded(centred(panel(page, scrolled(page, menu_.scroll(), atMost(560, atLeast({360, 0}, content))),
                                {30, 28})),
                  {8, 8});
}

} // namespace minipong::gui
