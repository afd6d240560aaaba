#include "minipong/play/running_game.hpp"

namespace minipong::play {

RunningGame::RunningGame(const game::World& start) : timeline_(start) {
    effects_.startArrival();
}

const game::Events& RunningGame::advance(double seconds, const InputSource& inputFor) {
    runsBackwards_ = false;
    frameEvents_.clear();
    effects_.advance(seconds);
    clock_.run(seconds, world().rules.stepsPerSecond, [&] {
        stepEvents_.clear();
        timeline_.step(inputFor(world()), stepEvents_);
        effects_.observe(world(), stepEvents_);
        frameEvents_.insert(frameEvents_.end(), stepEvents_.begin(), stepEvents_.end());
    });
    return frameEvents_;
}

bool RunningGame::rewind(double seconds) {
    runsBackwards_ = true;
    effects_.advance(seconds);
    const bool wentBack = timeline_.rewind(clock_.advance(seconds, world().rules.stepsPerSecond));
    effects_.observe(world(), {});
    return wentBack;
}

render::Frame RunningGame::frame() const {
    return {world(), effects_,
            world().outcome == game::Outcome::playing && !runsBackwards_ ? clock_.fraction() : 1};
}

} // namespace minipong::play
