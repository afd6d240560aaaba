#include "minipong/app/set_library.hpp"
#include "minipong/editor/actions.hpp"

#include "support/catch.hpp"
#include "support/desk.hpp"
#include "support/levels.hpp"

using namespace minipong;

namespace {

struct Editing {
    test::Scratch scratch;
    std::optional<test::Desk> desk;

    Editing() { start(); }

    void start() {
        desk.reset();
        desk.emplace(scratch.folder(), cli::Arguments{.edit = (scratch / "mine.json").string()});
    }

    void control(SDL_Scancode key) {
        test::Desk::key(key, true, KMOD_LCTRL);
        test::Desk::key(key, false, KMOD_LCTRL);
        desk->wait(0.025);
    }

    content::LevelSet saved() {
        control(SDL_SCANCODE_S);
        Problems problems;
        return content::readLevelSet(readFile(scratch / "mine.json"), problems);
    }

    std::string savedTopLeft() { return test::cellsOf(saved().levels.front()).substr(0, 4); }
};

} // namespace

TEST_CASE_METHOD(Editing, "On a new file arrows move, Space paints, and Ctrl+S saves into the browser") {
    desk->tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE});
    CHECK(savedTopLeft() == "d.d.");
    control(SDL_SCANCODE_Z);
    CHECK(savedTopLeft() == "d...");
    const auto sets = app::findLevelSets(desk->context().resources, scratch.folder());
    CHECK(std::ranges::count(sets, "mine", &app::LibraryEntry::name) == 1);
}

TEST_CASE_METHOD(Editing, "The keyboard alone reaches the palette and fills a rectangle") {
    desk->tap({SDL_SCANCODE_TAB, SDL_SCANCODE_RIGHT, SDL_SCANCODE_TAB, SDL_SCANCODE_R, SDL_SCANCODE_SPACE,
               SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE, SDL_SCANCODE_RIGHT});
    CHECK(savedTopLeft() == "eee.");
}

TEST_CASE_METHOD(Editing, "A mouse that lies over the grid leaves the cursor at the top left") {
    desk->moveMouse({320, 180});
    desk->tap({SDL_SCANCODE_SPACE});
    CHECK(savedTopLeft() == "d...");
}

TEST_CASE_METHOD(Editing, "A click paints the cell under the pointer") {
    // The field's size stands in its bottom right corner, and its middle is that of the tip.
    const physics::Rect size = desk->placeOf("14 × 18");
    const double middle = desk->placeOf("Click or drag to paint. The right button erases.").centre().x;
    const double width = 2 * (size.right() + 14 - middle);
    desk->click({middle - width / 2 + width * 3.5 / 14, size.bottom() + 14 - width * 0.75 + 14});
    CHECK(savedTopLeft() == "...d");
}

TEST_CASE_METHOD(Editing, "Test play keeps no records, and Esc returns to the editor as it was") {
    desk->tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE, SDL_SCANCODE_P});
    REQUIRE(desk->world() != nullptr);
    CHECK(desk->world()->bricks.required == 1);
    desk->tap({SDL_SCANCODE_SPACE});
    desk->wait(5, 10);
    desk->tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE});
    CHECK(savedTopLeft() == ".dd.");
    CHECK_FALSE(exists(scratch / "records.json"));
}

TEST_CASE_METHOD(Editing, "The check's gold time can be taken over") {
    desk->tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_C});
    while (desk->wait(0.025)) {
    }
    desk->tap({SDL_SCANCODE_RETURN});
    CHECK(saved().levels.front().goldSeconds.has_value());
}

TEST_CASE_METHOD(Editing, "Typed text names the level") {
    desk->tap({SDL_SCANCODE_F2, SDL_SCANCODE_DOWN});
    test::Desk::send({.text = {SDL_TEXTINPUT, 0, 0, "Moat"}});
    desk->tap({SDL_SCANCODE_ESCAPE});
    CHECK(saved().levels.front().title == "Moat");
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
}

TEST_CASE_METHOD(Editing, "Closing the window asks about unsaved work, even during test play") {
    desk->tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_P});
    desk->close();
    desk->wait(0.05);
    REQUIRE(desk->isOpen());
    desk->tap({SDL_SCANCODE_RETURN});
    CHECK_FALSE(desk->isOpen());
    CHECK_THAT(scratch.read("mine.json"), mentions("\"d...."));
}

TEST_CASE_METHOD(Editing, "After a crash the work is offered back") {
    desk->tap({SDL_SCANCODE_SPACE});
    desk->wait(0.6);
    start();
    const bool restores = GENERATE(true, false);
    if (!restores) {
        desk->tap({SDL_SCANCODE_DOWN});
    }
    desk->tap({SDL_SCANCODE_RETURN});
    CHECK(savedTopLeft() == (restores ? "d..." : "...."));
}

TEST_CASE_METHOD(Editing, "A file that does not parse is never overwritten") {
    scratch.write("mine.json", "{ oops");
    start();
    desk->tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE});
    control(SDL_SCANCODE_S);
    CHECK(scratch.read("mine.json") == "{ oops");
}

TEST_CASE_METHOD(Editing, "What is typed into the open form outlives a crash") {
    desk->tap({SDL_SCANCODE_F2, SDL_SCANCODE_DOWN});
    test::Desk::send({.text = {SDL_TEXTINPUT, 0, 0, "Moat"}});
    desk->wait(0.6);
    start();
    desk->tap({SDL_SCANCODE_RETURN});
    CHECK(saved().levels.front().title == "Moat");
}

TEST_CASE_METHOD(Editing, "The arrows move through the palette as it is laid out, and buttons take clicks") {
    desk->tap({SDL_SCANCODE_TAB, SDL_SCANCODE_DOWN, SDL_SCANCODE_TAB, SDL_SCANCODE_SPACE});
    CHECK(savedTopLeft() == "h...");
    desk->clickOn("Undo");
    CHECK(savedTopLeft() == "....");
}

TEST_CASE_METHOD(Editing, "A click puts the cursor into a text field, where pasting goes") {
    desk->tap({SDL_SCANCODE_F2, SDL_SCANCODE_DOWN});
    test::Desk::send({.text = {SDL_TEXTINPUT, 0, 0, "Moat"}});
    desk->tap({SDL_SCANCODE_DOWN});
    const physics::Rect typed = desk->placeOf("Moat");
    desk->click({typed.x + 1, typed.centre().y});
    SDL_SetClipboardText("Deep ");
    control(SDL_SCANCODE_V);
    desk->tap({SDL_SCANCODE_ESCAPE});
    CHECK(saved().levels.front().title == "Deep Moat");
}
