#include "minipong/settings/colour.hpp"
#include "minipong/settings/keys.hpp"

#include "support/catch.hpp"

using namespace minipong;
using namespace minipong::settings;

TEST_CASE("CSS colours are read in all their forms") {
    const auto [css, hex] = GENERATE(table<std::string, std::string>({
        {"#f80", "#ff8800"},
        {"#F808", "#ff880088"},
        {"#55AA55", "#55aa55"},
        {"#11223344", "#11223344"},
        {"rgb(1, 2, 3)", "#010203"},
        {"RGBA(255,0,0,0.5)", "#ff000080"},
        {"rgb(100% 0% 50% / 20%)", "#ff008033"},
        {"hsl(120, 100%, 25%)", "#008000"},
        {"hsl(-120deg 100% 50%)", "#0000ff"},
        {"hsla(30, 100%, 60%, 1)", "#ff9933"},
        {" RebeccaPurple ", "#663399"},
        {"grey", "#808080"},
        {"transparent", "#00000000"},
    }));
    CHECK(toCss(parseColour(css).value()) == hex);
}

TEST_CASE("What is no CSS colour is refused") {
    CHECK_FALSE(parseColour(GENERATE("", "#", "#12345", "#ggg", "#-12", "rgb(1, 2)", "rgb(1, 2, x)",
                                     "rgb(1,2,3", "cmyk(1,2,3)", "reddish", ")(")));
}

TEST_CASE("Keys go by the browser's names and by SDL's") {
    const auto [name, same] = GENERATE(table<std::string, std::string>({
        {"ArrowLeft", "left"},
        {"Enter", "Return"},
        {"Escape", "ESC"},
        {"Space", " "},
        {"ShiftLeft", "Left Shift"},
        {"Numpad4", "Keypad 4"},
        {"a", "A"},
        {"ö", "Ö"},
        {"ж", "Ж"},
        {"KeyA", "keya"},
        {"F11", "f11"},
    }));
    REQUIRE(parseKey(name));
    CHECK(parseKey(same) == parseKey(name));
    CHECK(keyName(*parseKey(same)) == name);
}

TEST_CASE("A character follows the layout, and a code keeps its place") {
    CHECK(parseKey("z") == Key{29, U'z'});
    CHECK(parseKey("KeyZ") == Key{29, 0});
    CHECK_FALSE(parseKey(""));
    CHECK_FALSE(parseKey("Banana"));
}
