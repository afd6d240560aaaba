#pragma once

#include "minipong/app/context.hpp"
#include "minipong/ui/mouse_aim.hpp"

namespace minipong::app {

/// Gathers the keyboard, the controllers and the mouse into the input for each step.
class PlayerControls {
public:
    explicit PlayerControls(Context& context) : context_(&context) {}

    void onPointer(const Pointer& pointer);
    void onSignal(const platform::Signal& signal);
    void serve() { serve_ = true; }

    bool wantsRewind() const { return context_->devices.steering(0).isHeld(data::Action::rewind); }

    game::Input take(const game::World& world);

    /// Gives the pointer back, for a menu.
    void suspend();

    /// Forgets what was pressed and moved meanwhile. A mouse that was steering goes back onto the paddle.
    void resume(const game::World& world);

private:
    void updatePointerHold();

    Context* context_;
    ui::MouseAim aim_;
    std::optional<physics::Vec2> restingAt_;
    bool mouseSteers_ = false;
    bool mouseWasSteering_ = false;
    bool serve_ = false;
    int ballChange_ = 0;
};

} // namespace minipong::app
