#include "player.hpp"
#include "support/virtual_pad.hpp"

using namespace minipong;
using namespace minipong::test;

namespace {

/// The player's folder has three sets, whose names no installed set shares.
struct ThreeSets {
    Scratch folder;
    Desk desk{folder.folder()};

    ThreeSets() {
        create_directories(folder / "levels");
        folder.write("levels/a.json", R"({"title": "Qq Maple", "author": "Zed", "levels": [
            {"bricks": ["d"]}, {"bricks": ["e"]}, {"bricks": ["f"]}, {"bricks": ["g"]}, {"bricks": ["h"]}]})");
        folder.write("levels/b.json",
                     R"({"title": "Qq Oak", "author": "Yan", "levels": [{"bricks": ["i"]}]})");
        folder.write("levels/c.json",
                     R"({"title": "Qq Pine", "levels": [{"bricks": ["j"]}, {"bricks": ["k"]}]})");
        desk.clickOn("Levels");
    }

    /// Their initials, from the top.
    std::string listed() {
        std::string initials;
        for (const gui::WrittenLine& line : desk.read()) {
            if (line.words.starts_with("Qq ") && line.bounds.x < desk.context().layout.area.width / 3) {
                initials += line.words[3];
            }
        }
        return initials;
    }
};

} // namespace

TEST_CASE_METHOD(ThreeSets, "Typing narrows the sets by title and author, and Esc widens them again") {
    typeText(desk, "qq");
    CHECK(listed() == "MOP");
    typeText(desk, " p");
    CHECK(listed() == "MP");
    typeText(desk, " ZED");
    CHECK(listed() == "M");
    typeText(desk, "x");
    desk.tap({kRight, kDown, kEnter});
    CHECK(desk.shows("No set was found."));
    desk.tap({kEscape});
    CHECK(desk.shows("Campaign"));
    desk.tap({kEscape});
    CHECK(desk.shows("Quit"));
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
}

TEST_CASE_METHOD(ThreeSets, "Sets show their progress, and are sorted with a key, a click or a button") {
    typeText(desk, "qq pine");
    desk.tap({kEnter, kEnter});
    clearLevel(desk);
    desk.tap({kEscape});
    desk.clickOn("Levels");
    typeText(desk, "qq");
    CHECK(desk.shows("1 of 2 cleared"));
    desk.tap({SDL_SCANCODE_TAB});
    CHECK(listed() == "PMO");
    desk.clickOn("By progress");
    CHECK(listed() == "OPM");
    VirtualPad pad;
    desk.wait(0.05);
    pad.tap(desk, SDL_CONTROLLER_BUTTON_X);
    CHECK(listed() == "MPO");
    pad.tap(desk, SDL_CONTROLLER_BUTTON_X);
    CHECK(listed() == "OMP");
}

TEST_CASE_METHOD(ThreeSets,
                 "A shuffled game resumes and replays in its order, and its medals go to the right levels") {
    typeText(desk, "qq maple");
    desk.tap({kEnter});
    desk.clickOn("Shuffled");
    const auto order = [this] {
        std::string symbols;
        for (int level = 0; level < desk.world()->levels.size(); ++level) {
            symbols += desk.world()->levels[level].bricks.at(0, 0);
        }
        return symbols;
    };
    const std::string shuffled = order();
    REQUIRE(std::ranges::is_permutation(shuffled, std::string("defgh")));
    REQUIRE(shuffled[0] != 'd');
    clearLevel(desk);
    desk.tap({kEscape, kEnter});
    CHECK(order() == shuffled);
    desk.wait(1, 10);
    desk.tap({kEnter});
    clearLevel(desk);
    const std::int64_t score = desk.world()->players[0].score;
    desk.tap({kEscape});

    const nlohmann::json records = kept(folder)["records"];
    REQUIRE(records.size() == 2);
    CHECK(records[0]["medals"] == nlohmann::json{{std::to_string(shuffled[0] - 'c'), "gold"},
                                                 {std::to_string(shuffled[1] - 'c'), "gold"}});
    CHECK(records[0]["bestScore"] == 0);
    CHECK(records[0]["levelsReached"] == 0);
    CHECK(records[1]["course"] == "shuffled");
    CHECK(records[1]["bestScore"] == score);

    desk.context().screens.push(
        screens::replayScreen(desk.context(), storage::readReplay(readFile(folder / "last-replay.json"))));
    desk.wait(12, 10);
    CHECK(desk.world()->players[0].score == score);
    CHECK(order().starts_with(shuffled.substr(0, 2)));
}
