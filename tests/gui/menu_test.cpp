#include "minipong/gui/menu_widgets.hpp"

#include "sheet.hpp"
#include "support/catch.hpp"

using namespace minipong;
using gui::Command;
using gui::Feedback;

namespace {

struct MenuSheet : test::Sheet {
    /// In cells of 100 by 20.
    void layOut(double width, double height) {
        itemGrid(page, menu, {.minWidth = 100, .height = 20}, [this](int /*index*/) {
            ++cellsMade;
            return gui::Widget();
        }).draw({0, 0, width, height});
    }

    gui::Menu menu;
    int cellsMade = 0;
};

} // namespace

TEST_CASE_METHOD(MenuSheet, "Up and down go through a list and wrap round") {
    menu.setItems(std::vector<gui::MenuItem>(3));
    layOut(100, 100);
    CHECK(menu.handle(Command::up) == Feedback::moved);
    CHECK(menu.selected() == 2);
    menu.handle(Command::down);
    menu.handle(Command::down);
    CHECK(menu.selected() == 1);
    CHECK(menu.handle(Command::left) == Feedback::none);
}

TEST_CASE_METHOD(MenuSheet, "In a grid, moves keep their row or column") {
    menu.setItems(std::vector<gui::MenuItem>(5));
    layOut(200, 100);
    for (const auto& [command, selected] :
         {std::pair{Command::right, 1}, {Command::down, 3}, {Command::right, 2}, {Command::down, 4}}) {
        menu.handle(command);
        CHECK(menu.selected() == selected);
    }
}

TEST_CASE_METHOD(MenuSheet, "The pointer selects, activates and adjusts where the item is drawn") {
    int value = 0;
    menu.setItems({{.label = "One"},
                   {.label = "Two",
                    .value = "2",
                    .activate = [&] { value = 100; },
                    .adjust = [&](int step) { value += step; }}});
    menuList(page, menu, page.item()).draw({0, 0, 400, 200});
    const double y = menu[1].bounds.centre().y;
    CHECK(menu.hover({10, y}) == Feedback::moved);
    CHECK(menu.click({10, 190}) == Feedback::none);
    CHECK(menu.click({10, y}) == Feedback::activated);
    menu.click({375, y});
    menu.click({375, y});
    menu.click({240, y});
    CHECK(value == 101);
}

TEST_CASE_METHOD(
    MenuSheet,
    "A long list scrolls to its selection, makes only what is in view, and hides the rest from the pointer") {
    menu.setItems(std::vector<gui::MenuItem>(10'000));
    menu.select(5000);
    layOut(100, 60);
    CHECK(menu[5000].bounds == gui::Rect{0, 20, 100, 20});
    CHECK(cellsMade == 3);
    CHECK(menu.hover({5, 70}) == Feedback::none);
    menu.hover({5, 5});
    CHECK(menu.selected() == 4999);
    // It stays under the pointer.
    layOut(100, 60);
    CHECK(menu[4999].bounds.y == 0);
}
