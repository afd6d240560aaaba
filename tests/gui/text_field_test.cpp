#include "minipong/gui/text_field.hpp"

#include "support/catch.hpp"

using namespace minipong;

namespace {

void press(gui::TextField& field, std::initializer_list<SDL_Keycode> keys, Uint16 modifiers = 0) {
    for (const SDL_Keycode key : keys) {
        REQUIRE(field.onKey({SDL_SCANCODE_UNKNOWN, key, modifiers, 0}));
    }
}

} // namespace

TEST_CASE("A text field moves and deletes by whole characters and words") {
    gui::TextField field("Zoë 日本 end");
    press(field, {SDLK_LEFT}, KMOD_LCTRL);
    press(field, {SDLK_LEFT, SDLK_BACKSPACE});
    CHECK(field.text() == "Zoë 日 end");
    press(field, {SDLK_HOME, SDLK_BACKSPACE, SDLK_RIGHT, SDLK_RIGHT, SDLK_DELETE});
    field.insert("é");
    CHECK(field.text() == "Zoé 日 end");
    press(field, {SDLK_END, SDLK_DELETE});
    press(field, {SDLK_BACKSPACE}, KMOD_LCTRL);
    CHECK(field.text() == "Zoé 日 ");
}

TEST_CASE("Typing replaces the selection, and the clipboard takes and gives it") {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    const platform::Subsystem video(SDL_INIT_VIDEO);
    gui::TextField field("one two");
    press(field, {SDLK_LEFT, SDLK_LEFT, SDLK_LEFT}, KMOD_LSHIFT);
    CHECK(field.selection() == "two");
    press(field, {SDLK_x}, KMOD_LCTRL);
    press(field, {SDLK_HOME});
    press(field, {SDLK_v}, KMOD_LCTRL);
    CHECK(field.text() == "twoone ");

    SDL_SetClipboardText("a\tb\r\n");
    press(field, {SDLK_a, SDLK_v}, KMOD_LCTRL);
    CHECK(field.text() == "a b");
    // AltGr types a character.
    CHECK_FALSE(field.onKey({SDL_SCANCODE_A, SDLK_a, KMOD_LCTRL | KMOD_RALT, 0}));
}

TEST_CASE("A text field takes only so much, and loses nothing of a longer text") {
    gui::TextField empty("");
    empty.insert(std::string(1'000'000, 'x'));
    CHECK(empty.text().size() == gui::TextField::kMaxLength);

    gui::TextField full(std::string(300, 'x'));
    full.insert("y");
    CHECK(full.text() == std::string(300, 'x'));
}
