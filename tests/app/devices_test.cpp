#include "minipong/platform/gpu.hpp"
#include "minipong/platform/keyboard.hpp"

#include "support/catch.hpp"
#include "support/desk.hpp"
#include "support/virtual_pad.hpp"

using namespace minipong;
using test::Desk;
using test::VirtualPad;

namespace {

double paddleAt(Desk& desk, int player = 0) {
    return desk.world()->players.at(player).paddle.positionInLane();
}

bool isRunning(Desk& desk) {
    const game::Tick before = desk.world()->tick;
    desk.wait(0.05);
    return desk.world()->tick > before;
}

} // namespace

TEST_CASE(
    "Losing the focus pauses until Esc, and a key that was released meanwhile leaves the paddle at rest") {
    const test::Scratch folder;
    Desk desk(folder.folder(), {.mode = "minipong"});
    Desk::key(SDL_SCANCODE_RIGHT, true);
    desk.wait(0.1);
    desk.windowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
    desk.windowEvent(SDL_WINDOWEVENT_FOCUS_GAINED);
    const double stoppedAt = paddleAt(desk);
    CHECK(stoppedAt > 400);
    CHECK_FALSE(desk.wait(1));
    CHECK_FALSE(isRunning(desk));

    desk.tap({SDL_SCANCODE_ESCAPE});
    CHECK(isRunning(desk));
    CHECK(paddleAt(desk) == stoppedAt);
}

TEST_CASE("Play resumes on a countdown when a ball is flying") {
    const test::Scratch folder;
    Desk desk(folder.folder(), {.mode = "minipong"});
    desk.tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_P, SDL_SCANCODE_RETURN});
    CHECK_FALSE(isRunning(desk));
    desk.wait(1.25);
    CHECK(isRunning(desk));
}

TEST_CASE("The paddle is under the pointer in a letterboxed window, reaches the wall, and does not jump "
          "after a pause") {
    const test::Scratch folder;
    Desk desk(folder.folder(),
              {.assignments = {"window.width=640", "window.height=640"}, .mode = "minipong"});
    desk.moveMouse({300, 300});
    desk.moveMouse({385, 300});
    desk.wait(0.2);
    // The field is 516 pixels wide here, and centred.
    CHECK(paddleAt(desk) == 501);

    desk.tap({SDL_SCANCODE_ESCAPE});
    desk.moveMouse({5, 5});
    desk.tap({SDL_SCANCODE_ESCAPE});
    desk.wait(0.3);
    CHECK(paddleAt(desk) == Approx(501).margin(2));

    desk.moveMouse({0, 300});
    desk.wait(0.3);
    CHECK(paddleAt(desk) == 60);
}

TEST_CASE("The paddle does not jump after a pause if the system leaves the pointer where it was") {
    const test::Scratch folder;
    Desk desk(folder.folder(),
              {.assignments = {"window.width=640", "window.height=640"}, .mode = "minipong"});
    desk.moveMouse({300, 300});
    desk.moveMouse({385, 300});
    desk.wait(0.2);
    desk.tap({SDL_SCANCODE_ESCAPE});
    desk.context().window.movePointerTo({150, 50});
    desk.tap({SDL_SCANCODE_ESCAPE});
    desk.moveMouse({152, 50});
    desk.wait(0.3);
    CHECK(paddleAt(desk) == Approx(501).margin(5));
}

TEST_CASE("A stick at rest leaves the paddle to the mouse, and to another controller") {
    const test::Scratch folder;
    Desk desk(folder.folder(),
              {.assignments = {"window.width=640", "window.height=640"}, .mode = "minipong"});
    VirtualPad idle;
    VirtualPad used;
    desk.wait(0.05);
    idle.lean(SDL_CONTROLLER_AXIS_LEFTX, 8000 / 32767.0);
    desk.wait(0.2);
    CHECK(paddleAt(desk) == 400);
    desk.moveMouse({300, 300});
    desk.moveMouse({385, 300});
    desk.wait(0.2);
    CHECK(paddleAt(desk) == 501);

    used.lean(SDL_CONTROLLER_AXIS_LEFTX, -1);
    desk.wait(0.05);
    idle.lean(SDL_CONTROLLER_AXIS_LEFTX, 7000 / 32767.0);
    desk.wait(1.5);
    CHECK(paddleAt(desk) == 60);
}

TEST_CASE("Alt with either Enter switches to full screen, and chooses nothing") {
    const test::Scratch folder;
    Desk desk(folder.folder());
    Desk::key(GENERATE(SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER), true, KMOD_LALT);
    desk.wait(0.05);
    CHECK(desk.context().settings().window.fullscreen);
    CHECK(desk.world() == nullptr);
}

TEST_CASE("A game is paused after the window's frame was held") {
    const test::Scratch folder;
    Desk desk(folder.folder(), {.mode = "minipong"});
    const game::Tick before = desk.world()->tick;
    Desk::send({.type = platform::kFrameHeldEvent});
    desk.wait(0.5);
    CHECK(desk.world()->tick == before);
}

TEST_CASE("Typing goes on when the focus comes back") {
    const test::Scratch folder;
    Desk desk(folder.folder());
    SDL_StartTextInput();
    desk.windowEvent(SDL_WINDOWEVENT_FOCUS_GAINED);
    CHECK(SDL_IsTextInputActive() == SDL_TRUE);
}

TEST_CASE("OpenGL on the processor is not taken for a GPU") {
    CHECK(platform::isEmulatorName("llvmpipe (LLVM 15.0.6, 256 bits)"));
    CHECK_FALSE(platform::isEmulatorName("AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49)"));
}

TEST_CASE("A controller alone starts and steers a game; unplugged it pauses, and plugged in again it works") {
    const test::Scratch folder;
    Desk desk(folder.folder());
    {
        VirtualPad pad;
        desk.wait(0.05);
        pad.tap(desk, SDL_CONTROLLER_BUTTON_A);
        REQUIRE(desk.world() != nullptr);
        CHECK(desk.context().hints().accept("").keys == "A");
        pad.lean(SDL_CONTROLLER_AXIS_LEFTX, 0.5);
        desk.wait(0.5);
        CHECK(paddleAt(desk) > 450);
        CHECK(paddleAt(desk) < 550);
    }
    desk.wait(0.05);
    CHECK_FALSE(isRunning(desk));
    const double stoppedAt = paddleAt(desk);

    VirtualPad again;
    desk.wait(0.05);
    again.tap(desk, SDL_CONTROLLER_BUTTON_START);
    CHECK(isRunning(desk));
    CHECK(paddleAt(desk) == stoppedAt);
    again.lean(SDL_CONTROLLER_AXIS_LEFTX, -1);
    desk.wait(0.2);
    CHECK(paddleAt(desk) < stoppedAt);
}

TEST_CASE("Two people in Pong have their own keys and their own controllers") {
    const test::Scratch folder;
    Desk desk(folder.folder(), {.assignments = {"game.opponent=human"}, .mode = "pong"});
    VirtualPad first;
    VirtualPad second;
    desk.wait(0.05);
    SECTION("keys") {
        Desk::key(SDL_SCANCODE_UP, true);
        Desk::key(SDL_SCANCODE_S, true);
    }
    SECTION("controllers") {
        first.lean(SDL_CONTROLLER_AXIS_LEFTY, -1);
        second.lean(SDL_CONTROLLER_AXIS_LEFTY, 1);
    }
    desk.wait(0.8);
    CHECK(paddleAt(desk, 0) == 60);
    CHECK(paddleAt(desk, 1) == 540);
}

TEST_CASE("The game's key names agree with SDL's scancodes") {
    for (int scancode = SDL_SCANCODE_A; scancode <= SDL_SCANCODE_KP_PERIOD; ++scancode) {
        const std::string name = SDL_GetScancodeName(static_cast<SDL_Scancode>(scancode));
        CAPTURE(name);
        CHECK((scancode == SDL_SCANCODE_NONUSHASH ||
               settings::parseKey(name).value_or(settings::Key{}).place == scancode));
    }
}
