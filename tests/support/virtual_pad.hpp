#pragma once

#include "support/desk.hpp"

namespace minipong::test {

/// A controller that is plugged in for as long as it lives.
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

} // namespace minipong::test
