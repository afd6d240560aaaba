#include "minipong/game/balls.hpp"
#include "minipong/game/mode.hpp"
#include "minipong/game/serve.hpp"

namespace minipong::game {
namespace {

constexpr std::array kSandboxInstructions{
    Phrase("There is nothing to win. Add balls, and watch."),
    Phrase("Hold the key for more balls, and there will soon be thousands."),
    Phrase("The settings file can add obstacles, and change the size and speed of the balls."),
};

void setSandboxDefaults(Rules& rules) {
    rules.ball.count = 12;
    rules.ball.start.speed = {120, 420};
    rules.ball.speedUp.perSecond = 0;
    rules.ball.minAngle = 0;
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

void startSandbox(World& world) {
    prepareServe(world);
}

} // namespace

constinit const ModeType kSandbox{
    .id = "sandbox",
    .name = Phrase("Sandbox"),
    .blurb = Phrase("Balls in a box. Add a few, or a few thousand."),
    .instructions = kSandboxInstructions,
    .isClassic = true,
    .serve = Serve::anywhere,
    .addsBalls = true,
    .canBeWon = false,
    .panels = {{{Readout::balls}}},
    .setDefaults = setSandboxDefaults,
    .start = startSandbox,
    .update = updateSandbox,
};

} // namespace minipong::game
