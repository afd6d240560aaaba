#include "minipong/game/hash.hpp"

#include "player.hpp"

using namespace minipong;
using namespace minipong::test;
using game::Mode;

namespace {

/// Serves, plays for a moment and closes the window. Returns the hash of the game as it was left.
std::uint64_t playBriefly(const Scratch& folder, const cli::Arguments& arguments) {
    Desk desk(folder.folder(), arguments);
    desk.tap({kSpace});
    desk.wait(0.5, 10);
    const std::uint64_t hash = hashOf(*desk.world());
    desk.close();
    return hash;
}

} // namespace

TEST_CASE("No way of starting a game takes the place of one in progress") {
    const Scratch folder;
    const cli::Arguments first = GENERATE(cli::Arguments{.mode = "breakout"}, cli::Arguments{.mode = "pong"},
                                          cli::Arguments{.preset = "tilt"});
    playBriefly(folder, first);
    const nlohmann::json game = kept(folder)["games"][0];

    Desk desk(folder.folder());
    SECTION("from the title") {
        desk.clickOn(first.mode == "pong" ? "Pong" : "Breakout");
    }
    SECTION("from the levels") {
        desk.clickOn("Levels");
        desk.tap({kEnter, kEnter});
    }
    SECTION("by Restart") {
        desk.tap({kEnter, kEscape, kDown, kEnter});
    }
    REQUIRE(desk.world()->tick < 20);
    desk.tap({kSpace});
    desk.wait(4, 4);
    desk.close();

    const nlohmann::json games = kept(folder)["games"];
    REQUIRE(games.size() == 2);
    CHECK(games[1] == game);
}

TEST_CASE("Autoplay goes on with a copy of a person's game, and Continue then takes the person's") {
    const Scratch folder;
    const std::uint64_t left = playBriefly(folder, {.mode = "minipong"});
    for (int runs = 0; runs < 2; ++runs) {
        Desk desk(folder.folder(), {.autoplay = true, .resume = true});
        desk.wait(8, 4);
        desk.close();
    }
    CHECK(kept(folder)["games"].size() == 2);
    CHECK(kept(folder)["records"].empty());

    Desk desk(folder.folder());
    desk.tap({kEnter});
    CHECK(hashOf(*desk.world()) == left);
}

TEST_CASE("Games that nobody has played do not pile up, and do not take the place of Continue") {
    const Scratch folder;
    const std::uint64_t left = playBriefly(folder, {.mode = "breakout"});
    for (const char* mode : {"breakout", "breakout", "sandbox", "sandbox"}) {
        Desk(folder.folder(), {.mode = mode}).close();
    }
    CHECK(kept(folder)["games"].size() == 3);
    Desk desk(folder.folder());
    desk.tap({kEnter});
    CHECK(hashOf(*desk.world()) == left);
}

TEST_CASE("Any saved game can be chosen from the list, and is deleted only after a question") {
    const Scratch folder;
    const std::uint64_t older = playBriefly(folder, {.mode = "pong"});
    playBriefly(folder, {.mode = "breakout"});
    Desk desk(folder.folder());
    desk.clickOn("Saved games");

    SECTION("chosen") {
        desk.tap({kDown, kEnter});
        CHECK(hashOf(*desk.world()) == older);
    }
    SECTION("deleted") {
        desk.tap({SDL_SCANCODE_DELETE, kEnter});
        CHECK(kept(folder)["games"].size() == 2);
        desk.tap({kRight, kEnter, kDown, kEnter});
        REQUIRE(kept(folder)["games"].size() == 1);
        CHECK(kept(folder)["games"][0]["mode"] == "pong");

        desk.tap({SDL_SCANCODE_DELETE, kDown, kEnter, kEnter, kEscape, kEnter});
        CHECK(is_empty(folder / "saves") == true);
        CHECK(desk.world()->rules.mode == game::kBreakout);
    }
}

TEST_CASE("Start over means level 1, also after a retry") {
    const Scratch folder;
    Desk desk(folder.folder(), {.assignments = {"game.lives=1"}});
    screens::startGame(desk.context(), {game::kBreakout, desk.context().levels, {.first = 4}});
    desk.wait(0.05);
    loseTheGame(desk);
    desk.wait(1, 4);
    desk.tap({kEnter});
    CHECK(desk.world()->levelIndex == 4);
    loseTheGame(desk);
    desk.wait(1, 4);
    desk.tap({kDown, kEnter});
    CHECK(desk.world()->levelIndex == 0);
}

TEST_CASE("Tapping or clicking does not dismiss a result before it can be read") {
    const Scratch folder;
    const std::string hud = GENERATE("panels", "captions");
    const bool clicks = GENERATE(false, true);
    Desk desk(folder.folder(), {.assignments = {"game.lives=1", "view.hud=" + hud}, .mode = "minipong"});
    loseTheGame(desk);
    const gui::Rect page = desk.context().layout.area;
    const auto press = [&] {
        if (clicks) {
            desk.click(desk.shows("Play again") ? desk.placeOf("Play again").centre()
                                                : physics::Vec2{page.centre().x, page.bottom() - 70});
        } else {
            desk.tap({kSpace});
        }
    };
    for (int presses = 0; presses < 12; ++presses) {
        press();
        desk.wait(0.2, 10);
        REQUIRE(desk.world()->outcome == game::Outcome::lost);
    }
    desk.wait(0.5, 10);
    press();
    CHECK(desk.world()->outcome == game::Outcome::playing);
}

TEST_CASE("Nor does the fire key dismiss a cleared level or a pause that came by itself") {
    const Scratch folder;
    Desk desk(folder.folder(), {.file = folder.write("set.json", kQuickSet)});
    SECTION("level") {
        clearLevel(desk);
    }
    SECTION("pause") {
        desk.windowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
        desk.windowEvent(SDL_WINDOWEVENT_FOCUS_GAINED);
    }
    const game::Tick halted = desk.world()->tick;
    desk.tap({kSpace});
    desk.wait(1.5, 10);
    CHECK(desk.world()->tick == halted);
    desk.tap({kSpace});
    CHECK(desk.world()->tick > halted);
}
