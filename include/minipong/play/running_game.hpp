#pragma once

#include "minipong/render/actors.hpp"
#include "minipong/timeline/step_clock.hpp"
#include "minipong/timeline/timeline.hpp"

#include <functional>

namespace minipong::play {

/// A game that runs in real time, with the effects that go with it.
class RunningGame {
public:
    using InputSource = std::function<game::Input(const game::World&)>;

    explicit RunningGame(const game::World& start);
    explicit RunningGame(timeline::Timeline resumed) : timeline_(std::move(resumed)) {}

    /// Takes the fixed steps that `seconds` more make due, and returns what happened in them.
    const game::Events& advance(double seconds, const InputSource& inputFor);

    /// Lets the effects play out while the world stands still.
    void advanceEffects(double seconds) { effects_.advance(seconds); }

    /// Returns false if the world stayed as it was.
    bool rewind(double seconds);

    void changeRules(const game::Rules& rules) { timeline_.changeRules(rules); }

    const game::World& world() const { return timeline_.world(); }
    timeline::Timeline& timeline() { return timeline_; }
    const timeline::Timeline& timeline() const { return timeline_; }
    render::Frame frame() const;

private:
    timeline::Timeline timeline_;
    timeline::StepClock clock_;
    bool runsBackwards_ = false;
    render::VisualEffects effects_;
    game::Events stepEvents_;
    game::Events frameEvents_;
};

} // namespace minipong::play
