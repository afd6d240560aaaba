#include "minipong/game/world.hpp"

#include "minipong/game/difficulty.hpp"
#include "minipong/game/modes.hpp"

namespace minipong::game {
namespace {

void scaleSpeed(BallStart& start, double factor) {
    const auto scale = [factor](Range& range) { range = {range.min * factor, range.max * factor}; };
    scale(start.speed);
    for (std::optional<VelocityComponent>* component : {&start.vx, &start.vy}) {
        if (*component) {
            scale((*component)->size);
        }
    }
}

Rules effectiveRules(Rules rules, const LevelRules& level) {
    // In a duel the opponent is the difficulty, and the sandbox has none.
    if (isDuel(rules.mode) || rules.mode == Mode::sandbox) {
        rules.difficulty = Difficulty::normal;
    }
    const DifficultyScale scale = scaleOf(rules.difficulty);
    scaleSpeed(rules.ball.start, scale.ballSpeed * level.ballSpeed);
    for (BallStart& start : rules.ball.list) {
        scaleSpeed(start, scale.ballSpeed * level.ballSpeed);
    }
    rules.lives += rules.lives > 0 ? scale.extraLives : 0;
    rules.paddle.width *= scale.paddleWidth * level.paddleWidth;
    rules.paddle.velocity = rules.paddle.velocity * rules.paddle.speedFactor;
    rules.paddle.acceleration = rules.paddle.acceleration * rules.paddle.speedFactor;
    rules.paddle.maxSpeed *= rules.paddle.speedFactor;
    rules.paddle.maxTilt = level.maxTilt.value_or(rules.paddle.maxTilt);
    rules.paddle.bounce = level.bounce.value_or(rules.paddle.bounce);
    rules.paddle.shape = level.shape.value_or(rules.paddle.shape);
    rules.paddle.motion = level.motion.value_or(rules.paddle.motion);
    rules.turning.rate = level.turnRate.value_or(rules.turning.rate);
    rules.turning.swing = level.turnSwing.value_or(rules.turning.swing);
    return rules;
}

} // namespace

World createWorld(const Rules& rules, std::uint64_t seed, Levels levels, LevelSpan span) {
    World world(rules);
    world.seed = seed;
    world.random = {scramble(seed)};
    if (rules.mode == Mode::breakout) {
        world.levels = rules.generated.rows > 0 ? Levels{generatedLevel(rules)} : std::move(levels);
        world.lastLevel = std::min(span.last, world.levels.size() - 1);
        world.levelIndex = std::min(span.first, world.lastLevel);
    }
    refreshDerived(world);
    world.score[0] = isDuel(rules.mode) ? 0 : rules.scoring.start;
    modeRulesOf(rules.mode).start(world);
    return world;
}

void refreshDerived(World& world) {
    if (world.baseRules.mode == Mode::breakout && world.baseRules.generated.rows > 0) {
        world.levels = {generatedLevel(world.baseRules)};
    }
    if (!world.bricks.cells.empty()) {
        placeOnField(world.bricks, world.baseRules);
    }
    world.rules =
        effectiveRules(world.baseRules, world.level() != nullptr ? world.level()->rules : LevelRules{});
    std::vector<Rect> solids = world.rules.obstacles;
    for (int cell = 0; cell < world.bricks.size(); ++cell) {
        solids.push_back(world.bricks.boundsOf(cell));
    }
    world.solids = physics::Grid(std::move(solids));
}

void restore(World& world, const State& state, const Rules& baseRules) {
    const bool sameGround = state.levelIndex == world.levelIndex && baseRules == world.baseRules;
    world.state() = state;
    if (!sameGround) {
        world.baseRules = baseRules;
        refreshDerived(world);
    }
}

} // namespace minipong::game
