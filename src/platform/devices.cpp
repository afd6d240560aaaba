#include "minipong/platform/devices.hpp"

#include "minipong/platform/keyboard.hpp"

#include <utility>

namespace minipong::platform {
namespace {

using settings::Action;
using settings::PadButton;

/// A stick leans past the first share of its travel, and is upright again below the second.
constexpr double kLeanOn = 0.6;
constexpr double kLeanOff = 0.4;

struct MenuControl {
    Command command;
    SDL_Scancode key;
    PadButton button;
    Action alsoBy; ///< The first player's keys for this work in menus too.
};

/// These cannot be rebound, so that no binding can lock a player out of the menus.
constexpr std::array<MenuControl, 7> kMenuControls{{
    {Command::back, SDL_SCANCODE_ESCAPE, PadButton::b, Action::pause},
    {Command::up, SDL_SCANCODE_UP, PadButton::up, Action::up},
    {Command::down, SDL_SCANCODE_DOWN, PadButton::down, Action::down},
    {Command::left, SDL_SCANCODE_LEFT, PadButton::left, Action::left},
    {Command::right, SDL_SCANCODE_RIGHT, PadButton::right, Action::right},
    {Command::accept, SDL_SCANCODE_RETURN, PadButton::a, Action::serve},
    {Command::accept, SDL_SCANCODE_KP_ENTER, PadButton::start, Action::serve},
}};

template <typename Predicate>
std::optional<Command> commandWhere(Predicate matches) {
    const auto* found = std::ranges::find_if(kMenuControls, matches);
    return found == kMenuControls.end() ? std::nullopt : std::optional(found->command);
}

int sourceOf(std::size_t slot, int button) {
    return SDL_NUM_SCANCODES + static_cast<int>(slot) * SDL_CONTROLLER_BUTTON_MAX + button;
}

std::optional<Command> leaningOf(physics::Vec2 stick, std::optional<Command> before) {
    const double travel = std::max(std::abs(stick.x), std::abs(stick.y));
    if (travel < kLeanOn) {
        return travel < kLeanOff ? std::nullopt : before;
    }
    if (std::abs(stick.x) > std::abs(stick.y)) {
        return stick.x < 0 ? Command::left : Command::right;
    }
    return stick.y < 0 ? Command::up : Command::down;
}

} // namespace

void Devices::setPlayers(int players) {
    if (std::exchange(players_, players) != players) {
        steering_ = {};
    }
}

Signal Devices::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
        return keyPressed(event.key);
    case SDL_KEYUP:
        for (Steering& steering : steering_) {
            steering.release(event.key.keysym.scancode);
        }
        return {};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return buttonChanged(event.cbutton);
    case SDL_CONTROLLERAXISMOTION:
        return stickMoved(event.caxis);
    case SDL_CONTROLLERDEVICEADDED:
        plugIn(event.cdevice.which);
        return {};
    case SDL_CONTROLLERDEVICEREMOVED:
        return unplug(event.cdevice.which);
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            steering_ = {};
        } else if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED &&
                   SDL_IsTextInputActive() == SDL_FALSE) {
            // Windows' input method would swallow the keys. SDL can switch it off only while it has the
            // focus.
            SDL_StopTextInput();
        }
        return {};
    case kFrameHeldEvent:
        steering_ = {};
        return {};
    default:
        return {};
    }
}

void Devices::rumble(int player, double strength, double seconds) {
    const auto level = static_cast<Uint16>(strength * 0xFFFF);
    for (std::size_t slot = 0; slot < pads_.size(); ++slot) {
        if (controls_.rumble && pads_[slot].controller && playerOf(slot) == player &&
            (prefersPad_ || players_ > 1)) {
            SDL_GameControllerRumble(pads_[slot].controller.get(), level, level,
                                     static_cast<Uint32>(seconds * 1000));
        }
    }
}

Signal Devices::keyPressed(const SDL_KeyboardEvent& event) {
    const SDL_Scancode scancode = event.keysym.scancode;
    Signal signal{.key = settings::Key{.place = scancode}, .repeat = event.repeat != 0};
    prefersPad_ = false;
    const bool isEnter = scancode == SDL_SCANCODE_RETURN || scancode == SDL_SCANCODE_KP_ENTER;
    if (isEnter && (event.keysym.mod & KMOD_ALT) != 0) {
        signal.action = Action::fullscreen;
        return signal;
    }
    for (int player = 0; player < std::min(players_, settings::kKeySets); ++player) {
        for (const Action action : allOf<Action>()) {
            if (!isAmong(scancode, controls_.keys.at(player)[action])) {
                continue;
            }
            if (!isPerPlayer(action)) {
                signal.action = action;
            }
            if (!signal.repeat) {
                steering(player).press(action, scancode);
            }
        }
    }
    signal.command = commandWhere([&](const MenuControl& control) { return control.key == scancode; });
    if (!signal.command) {
        signal.command = commandWhere(
            [&](const MenuControl& control) { return isAmong(scancode, controls_.keys[0][control.alsoBy]); });
    }
    if (signal.repeat && (signal.command == Command::accept || signal.command == Command::back)) {
        signal.command.reset();
    }
    return signal;
}

Signal Devices::buttonChanged(const SDL_ControllerButtonEvent& event) {
    const std::optional<std::size_t> slot = slotOf(event.which);
    if (!slot || event.button >= static_cast<int>(PadButton::none)) {
        return {};
    }
    Steering& owner = steering(playerOf(*slot));
    if (event.state == SDL_RELEASED) {
        owner.release(sourceOf(*slot, event.button));
        return {};
    }
    prefersPad_ = true;
    const auto button = static_cast<PadButton>(event.button);
    Signal signal{.command =
                      commandWhere([&](const MenuControl& control) { return control.button == button; }),
                  .button = button};
    for (const Action action : allOf<Action>()) {
        if (controls_.pad[action] == button) {
            owner.press(action, sourceOf(*slot, event.button));
            signal.action = isPerPlayer(action) ? signal.action : action;
        }
    }
    return signal;
}

Signal Devices::stickMoved(const SDL_ControllerAxisEvent& event) {
    const std::optional<std::size_t> slot = slotOf(event.which);
    if (!slot || event.axis > SDL_CONTROLLER_AXIS_LEFTY) {
        return {};
    }
    Pad& pad = pads_[*slot];
    (event.axis == SDL_CONTROLLER_AXIS_LEFTX ? pad.stick.x : pad.stick.y) =
        event.value / double{SDL_JOYSTICK_AXIS_MAX};
    steering(playerOf(*slot)).setStick(stickOf(playerOf(*slot)));

    const std::optional<Command> before = std::exchange(pad.leaning, leaningOf(pad.stick, pad.leaning));
    prefersPad_ = prefersPad_ || pad.leaning.has_value();
    return {.command = before ? std::nullopt : pad.leaning};
}

void Devices::plugIn(int deviceIndex) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(deviceIndex);
    if (slotOf(id)) {
        return;
    }
    const auto vacant = std::ranges::find_if(pads_, [](const Pad& pad) { return !pad.controller; });
    Pad& pad = vacant == pads_.end() ? pads_.emplace_back() : *vacant;
    pad.controller.reset(SDL_GameControllerOpen(deviceIndex));
    pad.id = id;
}

Signal Devices::unplug(SDL_JoystickID id) {
    const std::optional<std::size_t> slot = slotOf(id);
    if (!slot) {
        return {};
    }
    pads_[*slot] = {};
    steering(playerOf(*slot)).reset();
    prefersPad_ = false;
    return {.controllerLost = true};
}

physics::Vec2 Devices::stickOf(int player) const {
    physics::Vec2 furthest;
    for (std::size_t slot = 0; slot < pads_.size(); ++slot) {
        if (playerOf(slot) == player && length(pads_[slot].stick) > length(furthest)) {
            furthest = pads_[slot].stick;
        }
    }
    return furthest;
}

std::optional<std::size_t> Devices::slotOf(SDL_JoystickID id) const {
    const auto found = std::ranges::find(pads_, id, &Pad::id);
    return found == pads_.end() ? std::nullopt : std::optional<std::size_t>(found - pads_.begin());
}

} // namespace minipong::platform
