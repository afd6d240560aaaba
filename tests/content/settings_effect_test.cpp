#include "minipong/content/level_set.hpp"
#include "minipong/settings/declaration.hpp"

#include "support/catch.hpp"
#include "support/loaded.hpp"

#include <regex>

using namespace minipong;
using game::Mode;
using test::Loaded;

namespace {

/// Players who installed release 1.0 still have this file.
constexpr const char* kReleasedFile = "tests/fixtures/init-1.0.json";

std::string edited(const Path& file, const std::string& from, const std::string& to) {
    std::string text = readFile(file).bytes;
    return text.replace(text.find(from), from.size(), to);
}

/// As `check` gives them.
std::string messagesInAllModes(std::string_view file, const std::vector<std::string>& assignments = {}) {
    Loaded loaded(file, assignments);
    for (const Mode mode : game::allModes()) {
        loaded.of(mode);
    }
    CHECK_FALSE(loaded.problems.hasErrors());
    return loaded.messages();
}

} // namespace

TEST_CASE("An edit to the shipped file shows in every mode") {
    Loaded loaded(edited("config/init.json", R"("r": 8)", R"("r": 8, "speed": 900, "count": 3)"));
    for (const Mode mode : game::allModes()) {
        const game::BallRules ball = loaded.of(mode).rules.ball;
        CHECK(ball.count == 3);
        CHECK(ball.start.speed == game::Range{900, 900});
    }
    CHECK(loaded.messages() == "");
    CHECK_FALSE(Json::parse(readFile("config/init.json").bytes).contains("modes"));
}

TEST_CASE("The README's first tweak fits the shipped file, and the one of release 1.0") {
    const std::string readme = readFile("README.md").bytes;
    std::smatch words;
    REQUIRE(std::regex_search(readme, words,
                              std::regex(R"(find this line:\n\n    (.+)\n\nChange the `(\d+)` to `(\d+)`)")));
    std::string tweaked = words[1];
    tweaked.replace(tweaked.find(words[2]), words[2].length(), words[3]);

    const char* file = GENERATE(as<const char*>(), "config/init.json", kReleasedFile);
    const std::string text = readFile(file).bytes;
    CHECK(text.find(words[1]) == text.rfind(words[1]));
    Loaded loaded(edited(file, words[1], tweaked));
    for (const Mode mode : game::allModes()) {
        CHECK(loaded.of(mode).rules.ball.start.radius == std::stod(words[3]));
    }
    CHECK(loaded.messages() == "");
}

TEST_CASE("A restated default that cancels a general value is pointed out with both lines") {
    const auto [from, to, message, line] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {R"("r": 8)", R"("speed": 900)",
             ":14: model.ball.speed has no effect in Breakout, since modes.breakout.model.ball.speed sets "
             "the default again; remove",
             "31 | \"breakout\""},
            {R"("r": 8)", R"("count": 3)", ":14: model.ball.count has no effect in Breakout", "31 | "},
            {R"("r": 8)", R"("vel": {"y": 90})", ":14: model.ball.vel.y has no effect in Breakout", "31 | "},
            {R"("ball": { "r": 8 })", R"("balls": [{}, {}])", ":14: model.balls has no effect in Breakout",
             "31 | "},
            {R"("lives": 3)", R"("pointsToWin": 3)", ":10: game.pointsToWin has no effect in Pong",
             "32 | \"pong\""},
        }));
    CHECK_THAT(messagesInAllModes(edited(kReleasedFile, from, to)), mentions(message) && mentions(line));
}

TEST_CASE("A value that nothing heeds, or that cannot work, is warned of") {
    const auto [members, message] = GENERATE(table<std::string, std::string>({
        {R"("modes.pong.game.lives": 3)", "modes.pong.game.lives has no effect: only Breakout and MiniPong"},
        {R"("game": {"mode": "breakout", "pointsToWin": 3})",
         "game.pointsToWin has no effect in Breakout, which this file opens in: only Pong"},
        {R"("game.mode": "sandbox", "model.paddle.width": 9)", "the sandbox has no paddle"},
        {R"("view.score.color": "red")",
         R"(view.score.color has no effect: it is shown only if view.hud is "captions")"},
        {R"("model.bricks.width": 30)", "model.bricks.width has no effect: it shapes the wall"},
        {R"("model.paddle.drag": 5)", "model.paddle.drag has no effect: the paddle coasts only"},
        {R"("model": {"paddle.shove": 2, "ball.steady": false})", "model.paddle.shove has no effect"},
        {R"("model": {"ball.count": 2, "balls": [{}]})", "model.balls takes its place"},
        {R"("model.obstacles": [{"x": 790, "y": 0, "width": 50, "height": 9}, {"x": 900, "y": 0, "width": 9, "height": 9}])",
         "model.obstacles[1] lies outside the field of 800 by 600"},
        {R"("control.player": {"left": "a", "right": "KeyA"})",
         R"("a" is given to both control.player.left and control.player.right)"},
        {R"("control.player.serve": "m")", R"("m" is given to both control.player.serve and control.mute)"},
        {R"("control.player2.up": "ArrowUp")", "both control.player.up and control.player2.up"},
        {R"("control.pad.fast": "a")", "both control.pad.serve and control.pad.fast"},
    }));
    const std::string messages = messagesInAllModes("{\n" + members + "}");
    CHECK_THAT(messages, mentions("init.json:2: ") && mentions(message));
    CHECK(std::ranges::count(messages, '|') == 1);
}

TEST_CASE("A value that some mode heeds is not warned of, whichever mode is asked for") {
    const std::string file = GENERATE(
        as<std::string>(), readFile(kReleasedFile).bytes, edited(kReleasedFile, "menu", "pong"),
        edited("config/init.json", "menu", "sandbox"), readFile("config/presets/tutorial.json").bytes,
        readFile("config/presets/classic-breakout.json").bytes, R"({"game": {"lives": 5, "pointsToWin": 3}})",
        R"({"model.ball.speed": 900, "modes.breakout.model.ball.speed": 500})",
        R"({"model.paddle.drag": 5, "modes.pong.model.paddle.motion": "inertia"})",
        R"({"control.player": {"left": "a", "right": "d", "up": "w", "down": "s"}})");
    CAPTURE(file);
    CHECK(messagesInAllModes(file) == "");
    for (const Mode each : game::allModes()) {
        const std::string_view mode = each->id;
        CHECK(messagesInAllModes(file, {"game.mode=" + std::string(mode)}) == "");
        const Loaded original(file, {"game.mode=" + std::string(mode)});
        CHECK(messagesInAllModes(toJson(original.settings).dump(1)) == "");
    }
}

TEST_CASE("The command line can give a file's value its effect") {
    CHECK(messagesInAllModes(R"({"game": {"mode": "breakout", "pointsToWin": 3}})", {"game.mode=pong"}) ==
          "");
    CHECK(messagesInAllModes(R"({"model.bricks.gap": 9})", {"model.bricks.rows=2"}) == "");
}

TEST_CASE("A tutorial file's buttons get their labels by what a click does") {
    const auto fileWith = [](const std::string& pause) {
        return R"({"canvas": {"width": 300}, "model": {"ball": {"pos": {"x": 9}}, "paddle": {"width": 40}}, "automaton": {
            "idle": {"onEntry": {"buttonMain": {"label": "Start {}", "onClick": "startGame"}, "buttonPause": {"class": "hidden"}}},
            "over": {"onEntry": {"buttonMain": {"label": "Start {}", "onClick": "startGame"}}},
            "resting": {"onEntry": {"buttonPause": {"label": "Go on", "onClick": "continueGame"}}},
            "running": {"onEntry": {"buttonMain": {"label": "Enough", "onClick": "stopGame"},
                "buttonPause": )" +
               pause + "}}}}";
    };
    const Loaded loaded(fileWith(R"({"Label": "Wait", "onclick": "pauseGame"})"));
    CHECK(loaded.messages() == "");
    CHECK(loaded.settings.look.texts ==
          settings::CustomTexts{
              .startGame = "Start {}", .stopGame = "Enough", .pauseGame = "Wait", .continueGame = "Go on"});
    CHECK(toJson(loaded.settings)["game"]["pauseGame"] == "Wait");

    CHECK_THAT(
        Loaded(fileWith(R"({"label": "Wait", "onClick": "sleep"})")).messages(),
        mentions(
            R"(init.json:6: onClick is "sleep", so this button is left out; it must be one of startGame,)"));
    CHECK_THAT(Loaded(fileWith(R"({"label": "Stop", "onClick": "stopGame"})")).messages(),
               mentions(R"(has the label "Enough" already, so "Stop" is not shown)"));
}

TEST_CASE("A level with nothing to break is warned of") {
    Problems problems;
    content::readLevelSet(
        {"set.json", R"({"levels": [{"bricks": ["d#"]}, {"title": "Walls", "bricks": ["#E"]}]})"}, problems);
    CHECK(test::messagesOf(problems) ==
          "set.json: level 2 \"Walls\" has nothing to break, so it ends as soon as it starts\n");
}
