#pragma once

#include "minipong/physics/vec2.hpp"

#include <optional>

namespace minipong::platform {

/// The pixel that the mouse steers to. That is where the pointer is, except after a warp that the system has
/// refused: then the aim goes on from the warp's target, and the gap closes as the mouse moves.
class MouseAim {
public:
    physics::Vec2 pixel() const { return aim_; }

    /// The system has been asked to move the pointer.
    void warp(physics::Vec2 from, physics::Vec2 to);

    /// The system reports the pointer here.
    void follow(physics::Vec2 pointer);

private:
    /// Only the reports that follow a warp tell whether it worked.
    struct Warp {
        physics::Vec2 target;
        physics::Vec2 pointer; ///< Where that is if it did not.
        bool echoed = false;   ///< The target was reported, which Xwayland does even when it refuses.
        bool refused = false;

        bool isEcho(physics::Vec2 report) const;
    };

    physics::Vec2 aim_;
    std::optional<Warp> warp_;
};

} // namespace minipong::platform
