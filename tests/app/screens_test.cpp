#include "minipong/platform/keyboard.hpp"

#include "player.hpp"
#include "support/catch.hpp"
#include "support/desk.hpp"

using namespace minipong;
using game::Mode;
using namespace minipong::test;

namespace {

void openOptionsFromPlay(Desk& desk) {
    desk.tap({kEscape, kDown, kDown, kEnter});
}

} // namespace

TEST_CASE("Two presses lead from the launch to a moving ball in Breakout") {
    const test::Scratch folder;
    Desk desk(folder.folder());
    desk.tap({kEnter, SDL_SCANCODE_SPACE});
    REQUIRE(desk.world() != nullptr);
    CHECK(desk.world()->rules.mode == game::kBreakout);
    CHECK(desk.world()->balls.at(0).flies());
}

TEST_CASE("A pointer that rests where the window opens does not take the selection") {
    const test::Scratch folder;
    Desk desk(folder.folder());
    const physics::Vec2 pong = desk.context().layout.toPixels(desk.placeOf("Pong").centre());
    desk.moveMouse(pong);
    CHECK(desk.context().mode == game::kBreakout);
    desk.wait(0.5);
    desk.moveMouse(pong + physics::Vec2{0, 1});
    CHECK(desk.context().mode == game::kPong);
}

TEST_CASE("Each mode starts from the title, or from its classics") {
    const Mode mode = GENERATE(from_range(game::allModes()));
    const test::Scratch folder;
    Desk desk(folder.folder());
    if (mode->isClassic) {
        desk.clickOn("Classics");
    }
    desk.clickOn(mode->name.english);
    if (mode->isRun) {
        desk.clickOn("New run");
    }
    REQUIRE(desk.world() != nullptr);
    CHECK(desk.world()->rules.mode == mode);
}

TEST_CASE("A preset plays from the classics, and the player's own settings return with the title") {
    const test::Scratch folder;
    Desk desk(folder.folder(), {.config = folder.write("init.json", R"({"model": {"ball": {"r": 11}}})")});
    desk.clickOn("Classics");
    desk.clickOn("Racket");
    REQUIRE(desk.world() != nullptr);
    CHECK(desk.world()->rules.mode == game::kMiniPong);
    CHECK(desk.world()->rules.closedFloor);

    const game::Rules presets = desk.context().settings().rules;
    desk.tap({kSpace, kEscape, kUp, kEnter});
    CHECK(desk.context().settings().rules != presets);
    desk.clickOn("Racket");
    CHECK(desk.context().settings().rules == presets);

    desk.tap({kEscape, kUp, kEnter});
    desk.clickOn("Breakout");
    CHECK_FALSE(desk.world()->rules.closedFloor);
    CHECK(desk.world()->balls.at(0).radius == 11);
    edit(desk, folder, R"({"model": {"ball": {"r": 13}}})");
    CHECK(desk.world()->balls.at(0).radius == 13);
}

TEST_CASE("During a preset the player's keys hold, choices in the options last, and a dropped set ends it") {
    const test::Scratch folder;
    Desk desk(folder.folder());
    desk.context().configuration.loadFile(
        folder.write("init.json", R"({"control": {"mouse": false}, "sound": {"effectsVolume": 0.5}})"));
    desk.clickOn("Classics");
    desk.clickOn("Classic Breakout");
    REQUIRE(generatesBricks(desk.world()->rules));
    CHECK_FALSE(desk.context().settings().controls.mouse);
    openOptionsFromPlay(desk);
    desk.tap({kRight, kEscape});

    Desk::send({.drop = {SDL_DROPFILE, 0, SDL_strdup(folder.write("set.json", kQuickSet).c_str()), 0}});
    desk.wait(0.05);
    CHECK(desk.world()->levels.size() == 4);
    CHECK(desk.context().settings().sound.effectsVolume == 0.6);
}

TEST_CASE("The help can be switched off in the options, and the game still counts") {
    const test::Scratch folder;
    Desk desk(folder.folder(), {.mode = "breakout"});
    desk.tap({kSpace});
    openOptionsFromPlay(desk);
    desk.clickOn("Help with the last bricks");
    desk.tap({kEscape, kEscape});
    desk.wait(1.5);
    CHECK_FALSE(desk.world()->rules.help);
    CHECK_FALSE(desk.shows("Changed rules"));
}

TEST_CASE("The mouse alone starts, pauses and leaves a game") {
    const test::Scratch folder;
    Desk desk(folder.folder(), {.assignments = {"window.width=500", "window.height=500"}});
    desk.clickOn("Pong");
    REQUIRE(desk.world() != nullptr);
    Desk::send({.button = {SDL_MOUSEBUTTONDOWN, 0, 0, 0, SDL_BUTTON_RIGHT, SDL_PRESSED, 1, 0, 0, 0}});
    desk.clickOn("Quit to title");
    CHECK(desk.world() == nullptr);
}

TEST_CASE("Options and rebound keys take effect and persist, a clash is found, and the settings file stays "
          "as it is") {
    const test::Scratch folder;
    const std::string file = R"({"sound": {"effectsVolume": 0.5}})";
    const cli::Arguments arguments{.config = folder.write("init.json", file), .mode = "minipong"};
    {
        Desk desk(folder.folder(), arguments);
        openOptionsFromPlay(desk);
        desk.tap({SDL_SCANCODE_RIGHT, kUp, kUp, kEnter, kEnter, SDL_SCANCODE_M, kEscape, kEscape});
        CHECK(platform::hasClash(desk.context().settings().controls, 0, settings::Action::left));
        CHECK_FALSE(desk.context().settings().sound.mute);
    }
    Desk desk(folder.folder(), arguments);
    CHECK(desk.context().settings().sound.effectsVolume == 0.6);
    Desk::key(SDL_SCANCODE_M, true);
    desk.wait(0.2);
    CHECK(desk.world()->players[0].paddle.centre.x < 400);
    CHECK(folder.read("init.json") == file);
}

TEST_CASE("The default controls do not clash") {
    const test::Scratch folder;
    const Desk desk(folder.folder());
    const settings::Controls controls = settings::defaultControls();
    for (const settings::Action action : allOf<settings::Action>()) {
        CHECK_FALSE(platform::hasClash(controls, 0, action));
        CHECK_FALSE(platform::hasClash(controls, 1, action));
        CHECK_FALSE(platform::hasPadClash(controls, action));
    }
}

TEST_CASE("Alt+Enter and F11 switch to full screen and back without starting a game") {
    const test::Scratch folder;
    Desk desk(folder.folder());
    Desk::key(kEnter, true, KMOD_LALT);
    desk.wait(0.05);
    CHECK(desk.context().settings().window.fullscreen);
    desk.tap({SDL_SCANCODE_F11});
    CHECK_FALSE(desk.context().settings().window.fullscreen);
    CHECK(desk.world() == nullptr);
}

TEST_CASE("A dropped level set plays, waits after each level, and is recorded") {
    const test::Scratch folder;
    const Path set = folder.write("two.json", R"({"levels": [{"bricks": ["d"]}, {"bricks": ["cc"]}]})");
    Desk desk(folder.folder());
    Desk::send({.drop = {SDL_DROPFILE, 0, SDL_strdup(set.c_str()), 0}});
    desk.wait(0.05);
    desk.tap({SDL_SCANCODE_SPACE});
    desk.wait(4);
    REQUIRE(desk.world()->progress.cleared);
    desk.tap({kEnter});
    desk.wait(0.1);
    CHECK(desk.world()->levelIndex == 1);
    CHECK_FALSE(desk.world()->balls.at(0).flies());
    const storage::Records& records = desk.context().records;
    CHECK(records.levelsReached(records.sets().idOf(*desk.context().levels)) == 2);
}

TEST_CASE("Autoplay sets no records") {
    const test::Scratch folder;
    Desk desk(folder.folder(), {.mode = "minipong", .autoplay = true});
    desk.wait(6, 10);
    REQUIRE(desk.world()->players[0].score > 0);
    desk.close();
    CHECK_FALSE(exists(folder / "records.json"));
}

TEST_CASE("With a broken settings file the game is still playable") {
    const test::Scratch folder;
    Desk desk(folder.folder(), {.config = folder.write("init.json", "{,}")});
    desk.tap({kEnter, SDL_SCANCODE_SPACE});
    CHECK(desk.world()->balls.at(0).flies());
    CHECK(folder.read("init.json") == "{,}");
}

TEST_CASE("A tutorial file's pause button pauses") {
    const test::Scratch folder;
    Desk desk(folder.folder(),
              {.assignments = {"view.hud=captions", "game.pauseGame=Wait"}, .mode = "minipong"});
    desk.clickOn("Wait");
    const game::Tick paused = desk.world()->tick;
    desk.wait(0.5);
    CHECK(desk.world()->tick == paused);
}

TEST_CASE("The wheel and the scroll bar scroll a list without wrapping round") {
    const test::Scratch folder;
    Desk desk(folder.folder());
    desk.clickOn("Options");
    const auto turnWheel = [&](int notches) {
        for (int left = std::abs(notches); left > 0; --left) {
            SDL_Event event{};
            event.type = SDL_MOUSEWHEEL;
            event.wheel.y = notches > 0 ? -1 : 1;
            Desk::send(event);
        }
    };
    turnWheel(-1);
    CHECK(desk.shows("Effects volume"));
    const double right = desk.placeOf("80%").centre().x + 105;
    turnWheel(20);
    CHECK(desk.shows("Open the settings file"));
    desk.click({right, desk.placeOf("Options").bottom() + 40});
    CHECK(desk.shows("Effects volume"));
}
