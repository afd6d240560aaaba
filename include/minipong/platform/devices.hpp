#pragma once

#include "minipong/platform/command.hpp"
#include "minipong/platform/sdl.hpp"
#include "minipong/platform/steering.hpp"

namespace minipong::platform {

/// What one device event means. A screen takes the reading that suits it.
struct Signal {
    std::optional<Command> command{};
    std::optional<settings::Action> action{}; ///< One that is not per player.
    std::optional<settings::Key> key{};
    std::optional<settings::PadButton> button{};
    bool repeat = false;
    bool isWheel = false;
    bool controllerLost = false;
};

/// The keyboard and the controllers.
class Devices {
public:
    void configure(const settings::Controls& controls) { controls_ = controls; }

    /// Controllers take these seats in turn, and keys for the other seats do nothing.
    void setPlayers(int players);

    Signal handle(const SDL_Event& event);

    Steering& steering(int player) { return steering_.at(player); }

    /// Whether the last thing that the player touched was a controller.
    bool prefersPad() const { return prefersPad_; }

    /// `strength` is from 0 to 1.
    void rumble(int player, double strength, double seconds);

private:
    struct Pad {
        Handle<SDL_GameController, SDL_GameControllerClose> controller;
        SDL_JoystickID id = -1;
        physics::Vec2 stick;
        std::optional<Command> leaning; ///< Where the stick points, as a menu sees it.
    };

    Signal keyPressed(const SDL_KeyboardEvent& event);
    Signal buttonChanged(const SDL_ControllerButtonEvent& event);
    Signal stickMoved(const SDL_ControllerAxisEvent& event);
    void plugIn(int deviceIndex);
    Signal unplug(SDL_JoystickID id);
    /// The one that is pushed furthest, so that a second controller lying idle has no say.
    physics::Vec2 stickOf(int player) const;
    std::optional<std::size_t> slotOf(SDL_JoystickID id) const;
    int playerOf(std::size_t slot) const { return static_cast<int>(slot) % players_; }

    Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    settings::Controls controls_;
    int players_ = 1;
    std::array<Steering, game::kMaxPlayers> steering_;
    /// A controller keeps its slot, and so its player, when another is unplugged.
    std::vector<Pad> pads_;
    bool prefersPad_ = false;
};

} // namespace minipong::platform
