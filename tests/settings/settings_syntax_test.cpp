#include "minipong/base/json_mistakes.hpp"
#include "minipong/base/strings.hpp"
#include "minipong/base/utf8.hpp"

#include "support/catch.hpp"
#include "support/loaded.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

using namespace minipong;
using test::Loaded;

namespace {

constexpr std::string_view kFile = R"({
  "game": {
    "mode": "menu",
    "help": true
  },
  "model": {
    "ball": { "r": 8 },
    "obstacles": [
      { "x": 1, "y": 2, "width": 30, "height": 40 }
    ],
    "paddle": { "width": 120 }
  },
  "sound": { "musicVolume": 0.6, "brick": "" }
}
)";

std::string edited(const std::string& from, const std::string& to) {
    return std::string(kFile).replace(kFile.find(from), from.size(), to);
}

std::string errorIn(const std::string& text) {
    Problems problems;
    try {
        parseJson({"init.json", text}, problems);
    } catch (const FileError& error) {
        return error.what();
    }
    return "";
}

} // namespace

TEST_CASE("A slip of the hand is named in plain words, with the line to mend") {
    const auto [from, to, line, cause] = GENERATE(table<std::string, std::string, int, std::string>({
        {R"("menu",)", R"("menu")", 3, R"(a comma is missing after "menu")"},
        {"8 },", "8 }", 7, "a comma is missing after }"},
        {"1, ", "1 ", 9, "a comma is missing after 1"},
        {R"("menu",)", R"("menu",,)", 3, R"(this "," is one too many)"},
        {R"("menu",)", R"("menu";)", 3, "in place of the semicolon"},
        {"true", "true,", 4, "a trailing comma"},
        {"8 },", "8,", 7, "a closing } is missing, probably here; the { in line 7"},
        {"120 }", "120", 11, "a closing } is missing, probably here; the { in line 11"},
        {"true\n  },", "true,", 4, "a closing } is missing, probably here; the { in line 2"},
        {"\"\" }\n}", "\"\" }", 13, "a closing } is missing, probably here; the { in line 1 "},
        {"\n    ],", ",", 9, "a closing ] is missing, probably here; the [ in line 8"},
        {"40 }", "40", 9, "a closing } is missing, probably here; the { in line 9"},
        {"8 },", "8 }},", 7, "one closing } too many"},
        {"120 }", "120 }}", 11, "one closing } too many"},
        {"true\n  },", "true\n  },\n  },", 6, "one closing } too many"},
        {"\"\" }\n}", "\"\" }\n}\n}", 15, "one closing } too many"},
        {"],", "]],", 10, "one closing ] too many"},
        {R"({ "r")", R"("r")", 7, R"(an opening brace { or a value is missing here, before the key "r")"},
        {"{\n", "\n", 2, "the file must start with {"},
        {"{\n", "```json\n{\n", 1, "the file must start with {"},
        {"120", "NaN", 11, "NaN is not a number"},
        {"\"\" }\n}", "\"\" }\n}\n\"view\": {}", 15, "after the } that ends the file"},
        {R"("paddle": )", "", 11, "this { needs a key before it"},
        {R"("r":)", R"("r")", 7, R"(a colon (:) is missing after "r")"},
        {R"("r":)", R"("r" =)", 7, "in place of the equals sign"},
        {" 8", "", 7, "a value is missing"},
        {R"("menu")", R"("menu)", 3, "a closing quote"},
        {R"("mode")", R"("mode)", 3, "a closing quote"},
        {R"("x")", R"("x)", 9, "a closing quote"},
        {R"("menu")", R"(menu")", 3, "an opening quote"},
        {R"("menu")", "\"menu”", 3, "straight double quotes"},
        {R"("menu")", "'menu'", 3, "straight double quotes"},
        {R"("menu")", "menu", 3, R"(needs double quotes around it: "menu")"},
        {R"("mode")", "mode", 3, R"(a key needs double quotes around it: write "mode")"},
        {"0.6", "0,8", 13, "write 0.8 for 0,8"},
        {"120", "1,200", 11, "write 1200 or 1.200 for 1,200"},
        {"0.6", ".5", 13, "write the number .5 as 0.5"},
        {"120", "0120", 11, "write the number 0120 as 120"},
        {"120", "20px", 11, "write 20, not 20px"},
        {"120", "20 px", 11, "write 20, not 20 px"},
        {"120", "2*60", 11, "2*60 is not a number"},
        {"true", "True", 4, "write true in small letters, not True"},
        {"true", "true # yes", 4, "a comment starts with //"},
        {"true", "true /* yes", 4, "this comment never ends"},
        {R"("")", R"("C:\Sounds\a.wav")", 13, "in a path, write / in its place"},
        {R"("")", R"("C:\users\a.wav")", 13, "in a path, write / in its place"},
        {R"("")", R"("C:\temp\")", 13, "in a path, write / in its place"},
    }));
    const std::string text = edited(from, to);
    const std::string error = errorIn(text);
    CAPTURE(text);
    CHECK_THAT(error, mentions(fmt::format("init.json:{}:", line)));
    CHECK_THAT(error, mentions(cause));
    CHECK_THAT(error, mentions(fmt::format(" {} | {}", line, trimmed(split(text, "\n").at(line - 1)))));
}

TEST_CASE("A mistake is found in exactly those texts that the library refuses") {
    for (std::size_t at = 0; at < kFile.size(); ++at) {
        for (const char* typed :
             {"", "{", "}", "[", "]", ",", ":", "\"", "\\", "/", "x", "0", "\n", "/*", "//"}) {
            for (const std::size_t replaced : {0, 1}) {
                const std::string text = std::string(kFile).replace(at, replaced, typed);
                CAPTURE(text);
                REQUIRE(firstMistakeIn(text).has_value() == !errorIn(text).empty());
            }
        }
    }
}

TEST_CASE("A long line is cut around the place, between whole characters") {
    std::string umlauts;
    for (int count = 0; count < 300; ++count) {
        umlauts += "ä";
    }
    const std::string error = errorIn(fmt::format(R"({{"a": "{0}", "b": True, "c": "{0}"}})", umlauts));
    CHECK_THAT(error, mentions("init.json:1:316: "));
    CHECK_THAT(error, mentions("1 | …ää") && mentions(R"("b": True)"));
    CHECK(error.ends_with("ää…"));
    CHECK(decode(error).size() < 200);
}

TEST_CASE("A bad value or an unknown key shows its line") {
    const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
        {R"("r": 8)", R"("R": 0)",
         "init.json:7: model.ball.r is 0, but must be a number from 1 to 500 px\n    7 | "},
        {R"("r": 8)", R"("r": 400)", "init.json:7: model.ball.r is 400, so the ball is wider"},
        {"30", "-1", "init.json:9: model.obstacles[0].width is -1"},
        {R"("help")", R"("hlep")",
         "init.json:4: unknown key \"game.hlep\"; did you mean \"game.help\"?\n    4 | \"hlep\": true"},
        {R"("ball": { "r": 8 })", "\"balls\": [{},\n{\"pos\":\n{\"x\": true}}]",
         "init.json:9: model.balls[1].pos.x is true"},
        {R"("sound")", "\"modes.pong\": {\n\"game.fps\": 1}, \"sound\"",
         "init.json:14: modes.pong.game.fps is 1"},
        {R"("")", R"("C:\temp\new.wav")",
         R"(init.json:13: sound.brick: cannot find the file, since a backslash)"},
    }));
    CHECK_THAT(Loaded(edited(from, to)).messages(), mentions(message));
}

TEST_CASE("Of a key that is given twice the later counts, however either is spelt") {
    const std::vector<std::string> spellings{R"("model": {"ball": {"r": #}})",
                                             R"("MODEL": {"Ball": {"R": #}})", R"("model.ball.r": #)",
                                             R"("Model.ball": {" r ": #})", R"("model": {"ball.\u0072": #})"};
    const auto with = [](std::string text, const char* value) {
        return text.replace(text.find('#'), 1, value);
    };
    for (const std::string& first : spellings) {
        for (const std::string& second : spellings) {
            const Loaded loaded(fmt::format("{{\n{},\n{}\n}}", with(first, "-1"), with(second, "12")));
            CAPTURE(first, second);
            CHECK(loaded.settings.rules.ball.start.radius == 12);
            CHECK(loaded.problems.all().size() == 1);
            CHECK_THAT(loaded.messages(),
                       mentions(fmt::format(
                           "is given twice, in lines 2 and 3; line 3 counts\n    2 | {},\n    3 | {}",
                           with(first, "-1"), with(second, "12"))));
        }
    }
}

TEST_CASE("A key that is given twice within a list's item is found") {
    const Loaded loaded(edited(R"("y": 2)", R"("y": 2, "Y": 5)"));
    CHECK(loaded.settings.rules.obstacles.at(0).y == 5);
    CHECK_THAT(loaded.messages(),
               mentions(R"(init.json:9: the key "model.obstacles[0].Y" is given twice in this line)"));
}

TEST_CASE("A section that is given twice loses nothing") {
    const Loaded loaded(edited(R"("sound")", R"("Model": {"ball": {"count": 3}}, "sound")"));
    CHECK(loaded.messages() == "");
    CHECK(loaded.settings.rules.ball.count == 3);
    CHECK(loaded.settings.rules.obstacles.size() == 1);
}

TEST_CASE("A key is suggested only when it is close") {
    const auto [key, value, meant] = GENERATE(table<std::string, std::string, std::string>({
        {"colours", "1", ""},
        {"model.wall", "1", ""},
        {"model.wallCount", "2", ""},
        {"model.object", "3", ""},
        {"model.ball.width", "3", ""},
        {"model.ball.x", "3", ""},
        {"modes.tennis", "{}", ""},
        {"ball", R"({"r": 20})", "model.ball"},
        {"ball", "1", "model.ball"},
        {"ball", R"({"color": "red"})", "view.ball"},
        {"pong", "{}", "modes.pong"},
        {"game.lifes", "1", "game.lives"},
        {"model.lives", "1", "game.lives"},
        {"model.model", "{}", "model"},
        {"model.ball.colour", "1", "view.ball.color"},
        {"model.paddle.with", "1", "model.paddle.width"},
        {"modes.pong.ball", "{}", "modes.pong.model.ball"},
        {"speed", "1", R"(game.speed" or "model.ball.speed)"},
    }));
    const std::string suggestion = meant.empty() ? "" : fmt::format("; did you mean \"{}\"?", meant);
    CHECK_THAT(Loaded(fmt::format(R"({{"{}": {}}})", key, value)).messages(),
               mentions(fmt::format("unknown key \"{}\"{}\n", key, suggestion)));
}
