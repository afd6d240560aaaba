#include "minipong/gui/menu.hpp"
#include "minipong/settings/options.hpp"

#include "support/catch.hpp"

using namespace minipong;
using gui::Feedback;
using platform::Command;

namespace {

gui::Menu listOf(int count) {
    gui::Menu menu;
    menu.setItems(gui::inLine(std::vector<gui::MenuItem>(count), {0, 0, 100, 20}, 20));
    return menu;
}

} // namespace

TEST_CASE("Up and down go through a list and wrap round") {
    gui::Menu menu = listOf(3);
    CHECK(menu.handle(Command::up) == Feedback::moved);
    CHECK(menu.selected() == 2);
    menu.handle(Command::down);
    menu.handle(Command::down);
    CHECK(menu.selected() == 1);
    CHECK(menu.handle(Command::left) == Feedback::none);
}

TEST_CASE("In a grid, moves keep their row or column") {
    gui::Menu menu;
    menu.setItems({{{0, 0, 9, 9}}, {{10, 0, 9, 9}}, {{0, 10, 9, 9}}, {{10, 10, 9, 9}}, {{0, 20, 9, 9}}});
    for (const auto& [command, selected] :
         {std::pair{Command::right, 1}, {Command::down, 3}, {Command::right, 2}, {Command::down, 4}}) {
        menu.handle(command);
        CHECK(menu.selected() == selected);
    }
}

TEST_CASE("The pointer selects, activates and adjusts where the item is drawn") {
    int value = 0;
    gui::Menu menu;
    menu.setItems({{{0, 0, 100, 20}},
                   {.bounds = {0, 20, 100, 20},
                    .activate = [&] { value = 100; },
                    .adjust = [&](int step) { value += step; }}});
    CHECK(menu.hover({10, 25}) == Feedback::moved);
    CHECK(menu.click({10, 40}) == Feedback::none);
    CHECK(menu.click({10, 25}) == Feedback::activated);
    menu.click({95, 25});
    menu.click({95, 25});
    menu.click({60, 25});
    CHECK(value == 101);
}

TEST_CASE("A long list scrolls to its selection, and hidden items cannot be hit") {
    gui::Menu menu = listOf(10);
    menu.scrollWithin({0, 0, 100, 60});
    menu.select(5);
    CHECK(menu.placeOf(5) == gui::Rect{0, 40, 100, 20});
    CHECK_FALSE(menu.placeOf(2));
    CHECK(menu.hover({5, 70}) == Feedback::none);
    menu.hover({5, 5});
    CHECK(menu.selected() == 3);
}

TEST_CASE("Options show and step their settings within the declared limits") {
    settings::Settings settings;
    for (const settings::Option& option : settings::optionRows()) {
        CHECK_FALSE(describe(option, settings).empty());
    }
    CHECK(settings::describe({"", "sound.effectsVolume"}, settings) == "80%");
    CHECK(settings::stepped({"", "sound.effectsVolume"}, settings, -1) == "0.7");
    CHECK(settings::stepped({"", "sound.mute"}, settings, 1) == "true");
    settings.gameSpeed = 0.5;
    CHECK(settings::stepped({"", "game.speed"}, settings, -1) == "0.5");
    settings.rules.difficulty = game::Difficulty::hard;
    CHECK(stepped(settings::difficultyOption(), settings, 1) == "\"easy\"");
}
