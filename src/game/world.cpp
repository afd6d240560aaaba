#include "minipong/game/world.hpp"

#include "minipong/game/difficulty.hpp"
#include "minipong/game/mode.hpp"
#include "minipong/game/perks.hpp"

#include <algorithm>
#include <cassert>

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

Rules effectiveRules(Rules rules, LevelRules level, const ActivePerks& perks) {
    constexpr double kLargestBall = 3;
    level.ballSpeed *= perks.factor(Boost::ballSpeed);
    level.paddleWidth *= perks.factor(Boost::paddleWidth);
    // A ball that the settings have made large already could stop fitting between the walls.
    if (const double radius = rules.ball.start.radius * std::min(perks.factor(Boost::ballSize), kLargestBall);
        radius >= 1 && radius <= std::min(rules.field.x, rules.field.y) / 10) {
        rules.ball.start.radius = radius;
    }
    if (!rules.mode->hasLives) {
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

std::int64_t World::goals() const {
    std::int64_t total = 0;
    for (const Player& player : players) {
        total += player.score;
    }
    return rules.mode->hasRivals ? total : 0;
}

bool World::isDark() const {
    return std::ranges::any_of(players, [](const Player& player) { return player.modifiers().darkness; });
}

World createWorld(const Rules& rules, std::uint64_t seed, Levels levels, LevelSpan span) {
    World world(rules);
    world.seed = seed;
    world.random = {scramble(seed)};
    if (rules.mode->hasBricks) {
        world.levels = levelsFor(rules, std::move(levels));
        assert(world.levels.size() > 0);
        world.lastLevel = std::min(span.last, world.levels.size() - 1);
        world.levelIndex = std::min(span.first, world.lastLevel);
    }
    holdListedPerks(world, {});
    refreshDerived(world);

    assert(rules.mode->seats.size() <= kMaxPlayers);
    for (const Side side : rules.mode->seats) {
        world.players.push_back({.paddle = makePaddle(world.rules, side),
                                 .score = rules.mode->hasRivals ? 0 : rules.scoring.start,
                                 .lives = rules.mode->hasLives ? world.rules.lives : 0});
    }
    rules.mode->start(world);
    return world;
}

void refreshDerived(World& world) {
    world.levels = levelsFor(world.baseRules, std::move(world.levels));
    world.parts.clear();
    if (!world.bricks.cells.empty()) {
        world.bricks.wall = layOutWall(*world.level(), world.baseRules);
        world.parts = layOutParts(world.level()->parts, world.baseRules.field, world.bricks.wall.end());
    }
    world.perks = activePerksOf(world.build, world.baseRules.perkBook);
    world.rules = effectiveRules(world.baseRules,
                                 world.level() != nullptr ? world.level()->rules : LevelRules{}, world.perks);
    std::vector<Rect> solids = world.rules.obstacles;
    for (int cell = 0; cell < world.bricks.wall.end(); ++cell) {
        solids.push_back(world.bricks.wall.boundsOf(cell));
    }
    world.solids = physics::Grid(std::move(solids));
}

void restore(World& world, const State& state, const Rules& baseRules) {
    const bool sameGround =
        state.levelIndex == world.levelIndex && baseRules == world.baseRules &&
        std::ranges::equal(state.build.held, world.build.held, {}, &HeldPerk::level, &HeldPerk::level);
    world.state() = state;
    if (!sameGround) {
        world.baseRules = baseRules;
        refreshDerived(world);
    }
}

void endGame(World& world, Outcome outcome, Events& events) {
    assert(world.outcome == Outcome::playing && outcome != Outcome::playing);
    world.outcome = outcome;
    events.push_back(
        {outcome == Outcome::won ? EventKind::gameWon : EventKind::gameLost, world.rules.field / 2});
}

std::vector<std::int64_t> scoresOf(const State& state) {
    std::vector<std::int64_t> scores(std::max<std::size_t>(1, state.players.size()));
    std::ranges::transform(state.players, scores.begin(), &Player::score);
    return scores;
}

} // namespace minipong::game
