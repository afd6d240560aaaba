#include "player.hpp"

using namespace minipong;
using namespace minipong::test;
using game::Mode;

namespace {

struct Saved {
    Scratch folder;
    Path file = folder.write("init.json", "{}");

    void leave(const cli::Arguments& arguments) {
        Desk desk(folder.folder(), arguments);
        desk.tap({kSpace});
        desk.close();
    }

    static bool runs(Desk& desk) {
        const game::Tick before = desk.world()->tick;
        desk.wait(1.5, 10);
        return desk.world()->tick > before;
    }
};

} // namespace

TEST_CASE_METHOD(Saved, "A resumed game follows an option that is changed, and keeps its other rules") {
    leave({.config = file, .assignments = {"game.difficulty=hard"}, .mode = "breakout"});
    Desk desk(folder.folder(), {.config = file, .resume = true});
    CHECK(runs(desk));
    desk.context().configuration.choose("model.paddle.speedFactor", "1.1");
    desk.wait(0.05);
    CHECK(desk.world()->rules.paddle.speedFactor == 1.1);
    CHECK(desk.world()->rules.difficulty == game::Difficulty::hard);
    desk.close();
    CHECK(kept(folder)["records"][0]["standard"] == true);
}

TEST_CASE_METHOD(Saved, "Continue asks about an edit that the game has missed, and only once") {
    leave({.config = file, .assignments = {"game.lives=7"}, .mode = "breakout"});
    folder.write("init.json", R"({"model": {"ball": {"r": 20}}})");
    const bool applies = GENERATE(false, true);
    {
        Desk desk(folder.folder(), {.config = file});
        desk.tap({kEnter});
        CHECK_FALSE(runs(desk));
        if (applies) {
            desk.tap({kDown});
        }
        desk.tap({kEnter});
        CHECK(runs(desk));
        desk.close();
    }
    Desk desk(folder.folder(), {.config = file, .resume = true});
    CHECK(runs(desk));
    CHECK(desk.world()->balls.at(0).radius == (applies ? 20 : 8));
    CHECK(desk.world()->rules.lives == 7);
}

TEST_CASE_METHOD(Saved, "Continue does not ask about colours, options, or a file that is broken") {
    folder.write("init.json", R"({"game.lives": 5})");
    leave({.config = file, .mode = "breakout"});
    folder.write("init.json",
                 GENERATE(R"({"game.lives": 5, "view.ball.color": "red"})", R"({"game.lives": 5,})"));
    Desk desk(folder.folder(), {.config = file});
    desk.context().configuration.choose("game.difficulty", R"("easy")");
    desk.tap({kEnter});
    CHECK(runs(desk));
    CHECK(desk.world()->rules.lives == 5);
}

TEST_CASE_METHOD(Saved, "A preset's game goes on and restarts under its own rules") {
    leave({.preset = "tilt"});
    Desk desk(folder.folder(), {.config = file, .resume = true});
    CHECK(runs(desk));
    desk.tap({kEscape, kDown, kEnter});
    CHECK(desk.world()->tick < 20);
    CHECK(desk.world()->rules.paddle.maxTilt == 25);
}

TEST_CASE_METHOD(Saved, "What must wait for the next game comes with Restart") {
    Desk desk(folder.folder(), {.config = file, .mode = "breakout"});
    desk.tap({kSpace});
    edit(desk, folder, R"({"game.fps": 60})");
    CHECK(desk.world()->rules.stepsPerSecond == 240);
    desk.tap({kEscape, kDown, kEnter});
    CHECK(desk.world()->rules.stepsPerSecond == 60);
}

TEST_CASE_METHOD(Saved, "An edit of game.mode goes there at once, and the game that was running is kept") {
    Desk desk(folder.folder(), {.config = file});
    edit(desk, folder, R"({"game.mode": "minipong"})");
    REQUIRE(desk.world() != nullptr);
    CHECK(desk.context().mode == game::kMiniPong);
    desk.tap({kSpace});
    edit(desk, folder, R"({"game.mode": "pong"})");
    CHECK(desk.world()->rules.mode == game::kPong);
    edit(desk, folder, R"({"game.mode": "menu"})");
    CHECK(desk.world() == nullptr);
    CHECK(kept(folder)["games"][1]["mode"] == "minipong");
}

TEST_CASE_METHOD(Saved, "A file that was broken at Continue takes effect when it is mended") {
    folder.write("init.json", R"({"model.ball.r": 30, "game.lives": 5})");
    leave({.config = file, .mode = "breakout"});
    folder.write("init.json", "{oops");
    Desk desk(folder.folder(), {.config = file, .resume = true});
    edit(desk, folder, R"({"game.lives": 5})");
    CHECK(desk.world()->balls.at(0).radius == 8);
    CHECK(desk.world()->rules.lives == 5);
}

TEST_CASE_METHOD(Saved, "An edit that one game has declined is there in the next, on the same difficulty") {
    leave({.config = file, .assignments = {"game.difficulty=hard"}, .mode = "breakout"});
    folder.write("init.json", R"({"model.ball.r": 30})");
    Desk desk(folder.folder(), {.config = file, .resume = true});
    desk.tap({kEnter, kEscape, kDown, kEnter});
    CHECK(desk.world()->balls.at(0).radius == 30);
    CHECK(desk.world()->rules.difficulty == game::Difficulty::hard);
}

TEST_CASE_METHOD(Saved, "Over a paused game, the options step from that game's own difficulty") {
    leave({.config = file, .assignments = {"game.difficulty=hard"}, .mode = "breakout"});
    Desk desk(folder.folder(), {.config = file, .resume = true});
    desk.tap({kEscape, kDown, kDown, kEnter, kDown, kDown, kDown, kLeft, kEscape});
    CHECK(desk.world()->rules.difficulty == game::Difficulty::normal);
}
