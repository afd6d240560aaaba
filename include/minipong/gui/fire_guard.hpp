#pragma once

namespace minipong::gui {

/// Keeps a player who is still tapping the fire button from dismissing what has come up by itself.
class FireGuard {
public:
    /// For something that comes up `delay` seconds from now.
    void raise(double delay = 0);
    void advance(double seconds);

    bool isUp() const { return left_ > 0; }

    /// Call for each press. Returns true if it must be ignored, and then stays up until the tapping pauses.
    bool stops();

private:
    double left_ = 0;     ///< Seconds.
    double mostLeft_ = 0; ///< However the tapping goes on.
};

} // namespace minipong::gui
