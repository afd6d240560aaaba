#pragma once

#include "minipong/app/context.hpp"
#include "minipong/platform/mouse_aim.hpp"

namespace minipong::play {

/// Gathers the keyboard, the controllers and the mouse into the input for each step.
class PlayerControls {
public:
    explicit PlayerControls(app::Context& context) : context_(&context) {}

    void onPointer(const app::Pointer& pointer);
    void onSignal(const platform::Signal& signal);
    void serve() { serve_ = true; }

    bool wantsRewind() const { return context_->devices.steering(0).isHeld(settings::Action::rewind); }

    game::Input take(const game::World& world);

    /// Gives the pointer back, for a menu.
    void suspend();

    /// Forgets what was pressed and moved meanwhile. A mouse that was steering goes back onto the paddle.
    void resume(const game::World& world);

private:
    void updatePointerHold();

    app::Context* context_;
    platform::MouseAim aim_;
    std::optional<physics::Vec2> restingAt_;
    bool mouseSteers_ = false;
    bool mouseWasSteering_ = false;
    bool serve_ = false;
    int ballChange_ = 0;
};

} // namespace minipong::play
