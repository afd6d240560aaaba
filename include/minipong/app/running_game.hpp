#pragma once

#include "minipong/ui/step_clock.hpp"
#include "minipong/view/actors.hpp"

#include <functional>

namespace minipong::app {

/// A world that runs in real time, with the effects that go with it.
class RunningGame {
public:
    using InputSource = std::function<game::Input(const game::World&)>;

    explicit RunningGame(game::World world);

    /// Takes the fixed steps that `seconds` more make due, and returns what happened in them.
    const game::Events& advance(double seconds, const InputSource& inputFor);

    /// Lets the effects play out while the world stands still.
    void advanceEffects(double seconds) { effects_.advance(seconds); }

    const game::World& world() const { return world_; }
    view::Moment moment() const;

private:
    game::World world_;
    ui::StepClock clock_;
    view::Effects effects_;
    game::Events stepEvents_;
    game::Events frameEvents_;
};

} // namespace minipong::app
