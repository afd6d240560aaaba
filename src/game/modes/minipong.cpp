#include "minipong/game/balls.hpp"
#include "minipong/game/modes.hpp"
#include "minipong/game/serve.hpp"

namespace minipong::game {
namespace {

void startMiniPong(World& world) {
    world.lives = world.rules.lives;
    world.paddles = {makePaddle(world.rules, Side::bottom)};
    prepareServe(world);
}

void updateMiniPong(World& world, const Input& /*input*/, Events& events) {
    keepPace(world);
    if (loseFallenBalls(world, events) && world.outcome == Outcome::playing) {
        prepareServe(world);
    }
}

} // namespace

ModeRules minipongRules() {
    return {startMiniPong, updateMiniPong};
}

} // namespace minipong::game
