#include "support/catch.hpp"
#include "support/loaded.hpp"

using namespace minipong;
using test::Loaded;

TEST_CASE("A file as people really save or type it reads like a clean one") {
    const Loaded clean(
        R"({"game": {"difficulty": "hard", "closedFloor": true}, "model": {"ball": {"r": 12.5}},
        "view": {"ball": {"color": "#ff0000"}}, "control": {"player": {"left": "ArrowUp"}}})");
    const std::string typed = GENERATE(
        as<std::string>(),
        "\xEF\xBB\xBF{\r\n// mine\r\n\"game\": {\"difficulty\": \"hard\", /* yes */ \"closedFloor\": "
        "true},\r\n"
        "\"model\": {\"ball\": {\"r\": 12.5}}, \"view\": {\"ball\": {\"color\": \"#f00\"}},\r\n"
        "\"control\": {\"player\": {\"left\": \"Up\"}}}\r\n",
        R"({"GAME": {"Difficulty": "HARD", "closedfloor": "True"}, "Model": {"Ball": {"R": " 12.5 "}},
            "view": {"ball": {"COLOR": "Red"}}, "control": {"player": {"left": {"Key": "arrowup", "keyCode": 38}}}})",
        R"json({"game.difficulty": "hard", "game.closedFloor": true, "model.ball": {"r": 1.25e1},
            "view.ball.color": "rgb(255, 0, 0)", "control.player.left": ["ArrowUp"]})json");
    const Loaded messy(typed);
    CHECK(messy.messages().empty());
    CHECK(messy.settings == clean.settings);
    CHECK(clean.settings.rules.ball.start.radius == 12.5);
}

TEST_CASE("A syntax error names the file, the line, the column and the cause") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"{\n  \"game\": {\n    \"fps\": 60,\n  }\n}", "init.json:3:14: a trailing comma"},
        {"{\"model\": {\"obstacles\": [{}, ]}}", "init.json:1:28: a trailing comma"},
        {"{\n \"ä\": 1\n \"b\": 2}", "init.json:2:8: a comma is missing after 1"},
        {"{'game': 1}",
         "init.json:1:2: an unexpected character; use plain spaces, and straight double quotes"},
        {"{“game”: 1}", "init.json:1:2: an unexpected character"},
        {"{\"game\": {\"fps\": 1e999}}", "init.json:1:22: number overflow"},
        {"{\"game\": {\"welcome\": \"Gr\xFC\xDF\"}}", "not UTF-8"},
        {std::string("\xFF\xFE{\0}\0", 6), "not UTF-8"},
        {"{\"game\": {", "init.json:1:11: a closing } is missing"},
        {" \n", "the file is empty"},
        {std::string(100'000, '['), "limit of 32 levels"},
        {"[]", "settings must stand between { and }"},
    }));
    const Loaded loaded(text);
    CHECK(loaded.problems.hasErrors());
    CHECK_THAT(loaded.messages(), mentions(message));
    CHECK(loaded.settings == settings::defaultsFor(game::kBreakout));
}

TEST_CASE("A bad value names its key and what is allowed, and the rest of the file still counts") {
    const auto [member, message] = GENERATE(table<std::string, std::string>({
        {R"("game": {"fps": 5})", "game.fps is 5, but must be a whole number from 10 to 1,000"},
        {R"("game": {"fps": 60.5})", "game.fps is 60.5"},
        {R"("game": {"lives": true})", "game.lives is true"},
        {R"("game": {"lives": null})", "game.lives is null"},
        {R"("game": {"lives": 4294967297})", "game.lives is 4294967297"},
        {R"("game": {"mode": "tennis"})",
         "must be one of menu, breakout, minipong, pong, psychopong, sandbox"},
        {R"("game": 3)", "game is 3, but must be a section"},
        {R"("canvas": {"width": 8193})", "from 100 to 8,192 px"},
        {R"("model": {"ball": {"r": "12,5"}})", "model.ball.r is \"12,5\""},
        {R"("model": {"ball": {"r": "nan"}})", "model.ball.r is \"nan\""},
        {R"("model": {"ball": {"r": 400}})", "the ball is wider than the field"},
        {R"("model": {"ball": {"count": 100001}})", "from 1 to 100,000"},
        {R"("model": {"ball": {"speed": 50001}})", "from 0 to 50,000 px/s"},
        {R"("model": {"ball": {"vel": {"x": 40000, "y": 40000}}})", "limit of 50,000 px/s"},
        {R"("model": {"ball": {"speed": {"min": 9, "max": 1}}})", "min not above max"},
        {R"("model": {"obstacles": [{"x": 1, "y": 1, "width": -2, "height": 2}]})",
         "model.obstacles[0].width is -2"},
        {R"("model": {"obstacles": [{"x": 0, "y": 0, "width": 800, "height": 590}]})", "leave no room"},
        {R"("model": {"bricks": {"rows": 100}})", "reaches down to the paddle"},
        {R"("view": {"ball": {"color": "#12"}})", "must be a CSS colour"},
        {R"("control": {"player": {"left": "Lft"}})", "must be a key such as"},
        {R"("modes": {"pong": {"game": {"pointsToWin": 0}}})", "modes.pong.game.pointsToWin is 0"},
    }));
    const Loaded loaded("{" + member + R"(, "window": {"width": 999}})");
    CHECK(loaded.problems.hasErrors());
    CHECK_THAT(loaded.messages(), mentions(message));
    CHECK(loaded.settings.window.width == 999);
}

TEST_CASE("A ball that a serve would leave standing is pointed out, except in the sandbox") {
    const std::string ball = GENERATE(R"("speed": 0)", R"("vel": {"x": 0, "y": 0})");
    const Loaded loaded(R"({"model": {"ball": {)" + ball + "}}}");
    CHECK_FALSE(loaded.problems.hasErrors());
    CHECK_THAT(loaded.messages(), mentions("a speed of 0"));
    CHECK(Loaded(R"({"modes": {"sandbox": {"model": {"ball": {)" + ball + "}}}}}").messages() == "");
}

TEST_CASE("Input past a limit is refused") {
    std::string obstacles;
    for (int count = 0; count < 10'001; ++count) {
        obstacles += R"(,{"x":0,"y":0,"width":1,"height":1})";
    }
    CHECK_THAT(Loaded(R"({"model": {"obstacles": [)" + obstacles.substr(1) + "]}}").messages(),
               mentions("up to 10,000 items"));
    // The list is never closed, so the refusal must come before its end is read.
    std::string balls = R"({"model": {"balls": [)";
    for (int count = 0; count < 100'001; ++count) {
        balls += "{},";
    }
    CHECK_THAT(Loaded(balls).messages(), mentions(R"("balls" is too long; the limit is 100,000 items)"));
    CHECK_THAT(Loaded("{}" + std::string(16U << 20U, ' ')).messages(), mentions("limit of 16 MB"));
}

TEST_CASE("An unknown or doubled key only warns, and the nearest key is suggested") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {R"({"view": {"ball": {"colour": "red"}}})",
         R"(unknown key "view.ball.colour"; did you mean "view.ball.color"?)"},
        {R"({"modle": {}})", R"(did you mean "model"?)"},
        {R"({"lives": 5})", R"(did you mean "game.lives"?)"},
        {R"({"model": {"ball": {"radius": 5}}})", R"(did you mean "model.ball.r"?)"},
        {R"({"modes": {"brekout": {}}})", R"(did you mean "modes.breakout"?)"},
        {R"({"modes": {"pong": {"gaem": {}}}})", R"(did you mean "modes.pong.game"?)"},
        {R"({"game": {"fps": 60, "FPS": 120}})", R"("game.FPS" is given twice)"},
        {R"({"{}%s": 1})", R"(unknown key "{}%s")"},
    }));
    const Loaded loaded(text);
    CHECK_FALSE(loaded.problems.hasErrors());
    CHECK_THAT(loaded.messages(), mentions(message));
}

TEST_CASE("A missing picture or sound is a warning, and the game's own takes its place") {
    const Loaded loaded(R"({"view": {"ball": {"image": "gone.png"}}, "sound": {"brick": "gone.wav"}})");
    CHECK_FALSE(loaded.problems.hasErrors());
    CHECK_THAT(loaded.messages(), mentions("gone.png") && mentions("gone.wav"));
    CHECK(loaded.settings.look.ballStyle == settings::BallStyle::flat);
}
