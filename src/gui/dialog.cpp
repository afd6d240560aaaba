#include "minipong/gui/dialog.hpp"

#include "minipong/gui/menu_widgets.hpp"
#include "minipong/gui/pictures.hpp"
#include "minipong/gui/widgets.hpp"

namespace minipong::gui {

Dialog::Dialog(Text title, std::vector<Text> lines, std::vector<MenuItem> items, game::Medal medal)
    : title_(std::move(title)), lines_(std::move(lines)), medal_(medal) {
    menu_.setItems(std::move(items));
}

Dialog::Dialog(Scene scene, std::vector<MenuItem> items) : scene_(std::move(scene)), isAnimated_(true) {
    menu_.setItems(std::move(items));
}

Dialog::Dialog(Stage stage, std::vector<MenuItem> items, bool isAnimated)
    : stage_(std::move(stage)), isAnimated_(isAnimated) {
    menu_.setItems(std::move(items));
}

void Dialog::prepend(MenuItem item) {
    std::vector items{std::move(item)};
    for (int index = 0; index < menu_.size(); ++index) {
        items.push_back(menu_[index]);
    }
    menu_.setItems(std::move(items));
    menu_.select(menu_.selected() + 1);
}

Menu& Dialog::menuOn(const Page& page) {
    build(page, true, 0).layOut(page.area());
    return menu_;
}

void Dialog::draw(const Page& page, bool takesFire, double seconds) {
    build(page, takesFire, seconds).draw(page.area());
}

Widgets Dialog::buildItems(const Page& page, bool takesFire) {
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
    return items;
}

Widget Dialog::build(const Page& page, bool takesFire, double seconds) {
    if (stage_) {
        return stage_(page, menu_, takesFire, seconds);
    }
    if (scene_) {
        return scene_(page, buildItems(page, takesFire), seconds);
    }
    Widgets lines;
    for (const Text& line : lines_) {
        lines.push_back(paragraph(
            page, line, (lines.empty() ? page.item().in(page.look().gold) : page.note()).centred()));
    }
    const Widget words = column({medal(page, medal_, 72), paragraph(page, title_, page.figure().centred()),
                                 column(std::move(lines), 6), column(buildItems(page, takesFire), 4)},
                                16);
    Widget content = atMost(560, atLeast({360, 0}, words));
    if (aside_) {
        content = page.layout().isNarrow() ? column({content, aside_(page)}, 22)
                                           : row({centred(content), aside_(page)}, 36);
    }
    return padded(centred(panel(page, scrolled(page, menu_.scroll(), content), {30, 28})), {8, 8});
}

} // namespace minipong::gui
