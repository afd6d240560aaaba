#include "minipong/app/running_game.hpp"

#include "minipong/game/step.hpp"

namespace minipong::app {

RunningGame::RunningGame(game::World world) : world_(std::move(world)) {
    effects_.startArrival();
}

const game::Events& RunningGame::advance(double seconds, const InputSource& inputFor) {
    frameEvents_.clear();
    effects_.advance(seconds);
    for (int due = clock_.advance(seconds, world_.rules.stepsPerSecond); due > 0; --due) {
        stepEvents_.clear();
        step(world_, inputFor(world_), stepEvents_);
        effects_.observe(world_, stepEvents_);
        frameEvents_.insert(frameEvents_.end(), stepEvents_.begin(), stepEvents_.end());
    }
    return frameEvents_;
}

view::Moment RunningGame::moment() const {
    return {world_, effects_, world_.outcome == game::Outcome::playing ? clock_.fraction() : 1};
}

} // namespace minipong::app
