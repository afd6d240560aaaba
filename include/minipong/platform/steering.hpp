#pragma once

#include "minipong/game/input.hpp"
#include "minipong/physics/vec2.hpp"
#include "minipong/settings/controls.hpp"

#include <span>

namespace minipong::platform {

/// How a paddle lies, for turning "left" or "up" into a move along its lane.
struct Lane {
    physics::Vec2 direction{1, 0}; ///< Of a positive move, in the frame that the keys refer to.
};

/// Turns one player's presses, releases and stick into the input for each step.
class Steering {
public:
    /// `source` tells apart the keys and buttons that share an action.
    void press(settings::Action action, int source);
    void release(int source);
    void setStick(physics::Vec2 stick) { stick_ = stick; }

    /// Lets go of everything, such as when the keys go to another window.
    void reset() { *this = {}; }

    /// Forgets presses that no step has taken yet, but not what is still held.
    void dropTaps() { taps_.clear(); }

    bool isHeld(settings::Action action) const;

    /// The input for the next step. A press that was released before this call still counts once.
    game::PlayerInput take(const Lane& lane);

private:
    struct Held {
        settings::Action action;
        int source;
    };

    std::vector<Held> held_; ///< Oldest first.
    std::vector<settings::Action> taps_;
    physics::Vec2 stick_;
};

} // namespace minipong::platform
