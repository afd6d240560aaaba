#include "minipong/game/balls.hpp"
#include "minipong/game/modes.hpp"
#include "minipong/game/serve.hpp"

namespace minipong::game {
namespace {

void startSandbox(World& world) {
    prepareServe(world);
}

/// One ball at first, and more as the crowd grows, so that a held key gets to thousands.
std::size_t batchFor(std::size_t balls) {
    constexpr std::size_t kBallsPerExtra = 20;
    return std::max<std::size_t>(1, balls / kBallsPerExtra);
}

void updateSandbox(World& world, const Input& input, Events& events) {
    if (world.rules.ball.speedUp.perSecond > 0) {
        keepPace(world);
    }
    for (int press = 0; press < input.ballChange; ++press) {
        const std::size_t wanted =
            std::min<std::size_t>(world.balls.size() + batchFor(world.balls.size()), kMaxBalls);
        while (world.balls.size() < wanted) {
            addFlyingBall(world, world.rules.ball.start);
        }
        events.push_back({EventKind::served, world.balls.back().position});
    }
    for (int press = 0; press > input.ballChange && !world.balls.empty(); --press) {
        world.balls.resize(world.balls.size() - batchFor(world.balls.size()));
    }
}

} // namespace

ModeRules sandboxRules() {
    return {startSandbox, updateSandbox};
}

} // namespace minipong::game
