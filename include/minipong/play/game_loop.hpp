#pragma once

#include "minipong/render/actors.hpp"
#include "minipong/timeline/step_clock.hpp"

#include <functional>

namespace minipong::play {

/// Runs a game in real time, with the visual effects that go with it. Play, test play, replays and previews
/// differ only in where a step gets its input.
class GameLoop {
public:
    /// Takes one step of the world, and appends what happened.
    using Step = std::function<void(game::Events&)>;

    /// For a game at its start, whose bricks drop into place.
    static GameLoop arriving();

    /// Takes the steps that `seconds` more make due at that speed, and returns what happened in them.
    const game::Events& advance(const game::World& world, double seconds, double speed, const Step& step);
    /// Has `goBack` take back as many ticks as are due, and returns its result.
    bool rewind(const game::World& world, double seconds, const std::function<bool(game::Tick)>& goBack);
    /// Lets the visual effects play out while the world stands still.
    void advanceVisuals(double seconds) { visuals_.advance(seconds); }

    render::Frame frameOf(const game::World& world) const;

private:
    timeline::StepClock clock_;
    bool runsForwards_ = false;
    render::VisualEffects visuals_;
    game::Events stepEvents_;
    game::Events frameEvents_;
};

} // namespace minipong::play
