#include "minipong/platform/keyboard.hpp"

#include "support/catch.hpp"
#include "support/desk.hpp"

using namespace minipong;
using test::Desk;

namespace {

double paddleAt(Desk& desk, int player = 0) {
    return desk.world()->paddles.at(player).positionInLane();
}

bool isRunning(Desk& desk) {
    const game::Tick before = desk.world()->tick;
    desk.wait(0.05);
    return desk.world()->tick > before;
}

class VirtualPad {
public:
    VirtualPad()
        : joystick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(
              SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0))) {}
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    ~VirtualPad() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_)) {
                SDL_JoystickDetachVirtual(index);
            }
        }
        SDL_JoystickClose(joystick_);
    }

    void lean(SDL_GameControllerAxis axis, double share) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(share * 32767));
    }

    void tap(Desk& desk, SDL_GameControllerButton button) {
        for (const Uint8 state : {Uint8{1}, Uint8{0}}) {
            SDL_JoystickSetVirtualButton(joystick_, button, state);
            desk.wait(0.025);
        }
    }

private:
    SDL_Joystick* joystick_;
};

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
    desk.moveMouse({374, 300});
    desk.wait(0.2);
    // The field is 432 pixels wide here, and centred.
    CHECK(paddleAt(desk) == 500);

    desk.tap({SDL_SCANCODE_ESCAPE});
    desk.moveMouse({5, 5});
    desk.tap({SDL_SCANCODE_ESCAPE});
    desk.wait(0.3);
    CHECK(paddleAt(desk) == Approx(500).margin(2));

    desk.moveMouse({0, 300});
    desk.wait(0.3);
    CHECK(paddleAt(desk) == 60);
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
        CHECK((paddleAt(desk) > 450 && paddleAt(desk) < 550));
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
               data::parseKey(name).value_or(data::Key{}).place == scancode));
    }
}
