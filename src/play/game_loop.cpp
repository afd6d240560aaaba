#include "minipong/play/game_loop.hpp"

namespace minipong::play {

GameLoop GameLoop::arriving() {
    GameLoop loop;
    loop.visuals_.startArrival();
    return loop;
}

const game::Events& GameLoop::advance(const game::World& world, double seconds, double speed,
                                      const Step& step) {
    runsForwards_ = true;
    frameEvents_.clear();
    visuals_.advance(seconds * speed);
    clock_.run(seconds, world.rules.stepsPerSecond * speed, [&] {
        stepEvents_.clear();
        step(stepEvents_);
        visuals_.observe(world, stepEvents_);
        frameEvents_.append_range(stepEvents_);
    });
    return frameEvents_;
}

bool GameLoop::rewind(const game::World& world, double seconds,
                      const std::function<bool(game::Tick)>& goBack) {
    runsForwards_ = false;
    visuals_.advance(seconds);
    const bool wentBack = goBack(clock_.advance(seconds, world.rules.stepsPerSecond));
    visuals_.observe(world, {});
    return wentBack;
}

render::Frame GameLoop::frameOf(const game::World& world) const {
    return {world, visuals_,
            world.outcome == game::Outcome::playing && runsForwards_ ? clock_.fraction() : 1};
}

} // namespace minipong::play
