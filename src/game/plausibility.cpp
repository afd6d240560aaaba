#include "minipong/game/plausibility.hpp"

namespace minipong::game {
namespace {

/// Far beyond any real game, and far enough below the types' limits for play to go on.
constexpr double kMaxCount = 1e9;
constexpr double kMaxTicks = 1e13;
constexpr double kMaxScore = 1e15;

bool isWithin(auto value, double low, double high) {
    return static_cast<double>(value) >= low && static_cast<double>(value) <= high;
}

bool isNearField(Vec2 point, const Rules& rules) {
    return Rect::between({}, rules.field).grown(2000).contains(point);
}

bool isPlausible(const Ball& ball, const World& world) {
    const bool hasItsPaddle = !ball.ridesPaddle() || world.paddles.size() == 1;
    return isNearField(ball.position, world.rules) && isWithin(length(ball.velocity), 0, 2 * kMaxSpeed) &&
           isWithin(ball.radius, 1, std::min(world.rules.field.x, world.rules.field.y) / 2) &&
           isWithin(ball.cruiseSpeed, 0, 4 * kMaxSpeed) && isWithin(ball.grip, -1, 1) &&
           isWithin(ball.lastUseful, 0, static_cast<double>(world.tick)) && hasItsPaddle;
}

bool hasItsPaddles(const World& world) {
    std::vector<Side> sides;
    for (const Paddle& paddle : world.paddles) {
        const Rules& rules = world.rules;
        const bool fits = isNearField(paddle.centre, rules) &&
                          isWithin(paddle.length, 0.01, dot(rules.field, paddle.lane())) &&
                          isWithin(paddle.thickness, 1, 2048) &&
                          isWithin(paddle.speed, -4 * kMaxSpeed, 4 * kMaxSpeed) &&
                          isWithin(paddle.tilt, -90, 90) && isWithin(paddle.restingFor, 0, kMaxTicks);
        if (!fits) {
            return false;
        }
        sides.push_back(paddle.side);
    }
    if (isDuel(world.rules.mode)) {
        return sides == std::vector{Side::right, Side::left};
    }
    return world.rules.mode == Mode::sandbox ? sides.empty() : sides == std::vector{Side::bottom};
}

bool isPlausible(const Brick& brick) {
    const BrickType& type = brick.type();
    const bool heals = type.kind == BrickKind::healing;
    const bool mayBeDue = brick.blasted ? brick.mustGo() : heals && brick.hitsLeft < kFullyHealed;
    return type.symbol == brick.symbol &&
           isWithin(brick.hitsLeft, type.mustGo() ? 1 : 0, heals ? kFullyHealed : type.hits) &&
           (brick.due == kNever || mayBeDue);
}

bool hasPlausibleCounts(const World& world) {
    const auto isTicks = [](Tick ticks) { return isWithin(ticks, 0, kMaxTicks); };
    const auto isCount = [](int count) { return isWithin(count, 0, kMaxCount); };
    const bool spendsLives = world.rules.lives > 0 && world.paddles.size() == 1;
    const int fewestLives = spendsLives && world.outcome == Outcome::playing ? 1 : 0;
    return isTicks(world.tick) && isTicks(world.progress.clock) &&
           std::ranges::all_of(world.effects.ticksLeft, isTicks) &&
           std::ranges::all_of(std::array{world.returns, world.rally, world.longestRally, world.streak},
                               isCount) &&
           isWithin(world.score[0], -kMaxScore, kMaxScore) && isWithin(world.score[1], 0, kMaxScore) &&
           isWithin(world.lives, fewestLives, 2000) && isWithin(world.livesOwed, -kMaxCount, kMaxCount) &&
           isWithin(world.pace, 1, 100) && isWithin(world.turned, -kMaxScore, kMaxScore);
}

bool adoptLevels(World& world, Levels levels) {
    if (world.baseRules.mode != Mode::breakout) {
        return world.levelIndex == 0 && world.bricks.cells.empty() && world.pickups.empty() &&
               world.shots.empty() && !world.progress.cleared;
    }
    world.levels =
        world.baseRules.generated.rows > 0 ? Levels{generatedLevel(world.baseRules)} : std::move(levels);
    const bool goesOn = world.progress.cleared && world.outcome == Outcome::playing;
    if (world.lastLevel >= world.levels.size() ||
        !isWithin(world.levelIndex, 0, world.lastLevel - (goesOn ? 1.0 : 0.0))) {
        return false;
    }
    BrickGrid grid = buildBricks(*world.level(), world.baseRules);
    if (grid.cells.size() != world.bricks.cells.size()) {
        return false;
    }
    for (int cell = 0; cell < grid.size(); ++cell) {
        world.bricks.cells[cell].pickup = grid.cells[cell].pickup;
    }
    grid.cells = std::move(world.bricks.cells);
    grid.required = static_cast<int>(std::ranges::count_if(grid.cells, &Brick::mustGo));
    grid.nextDue = 0;
    world.bricks = std::move(grid);
    return true;
}

} // namespace

std::optional<std::string_view> completeStoredWorld(World& world, Levels levels) {
    if (!adoptLevels(world, std::move(levels))) {
        return "level";
    }
    refreshDerived(world);
    bool nearField = true;
    const auto settle = [&](auto& things) {
        for (auto& thing : things) {
            thing.previous = thing.position;
            nearField = nearField && isNearField(thing.position, world.rules);
        }
    };
    settle(world.balls);
    settle(world.pickups);
    settle(world.shots);
    for (Paddle& paddle : world.paddles) {
        paddle.previous = paddle.centre;
        paddle.previousTilt = paddle.tilt;
    }

    const bool needsABall =
        !world.paddles.empty() && world.outcome == Outcome::playing && !world.progress.cleared;
    const std::array<std::pair<std::string_view, bool>, 5> checks{{
        {"position", nearField},
        {"paddles", hasItsPaddles(world)},
        {"balls",
         !(needsABall && world.balls.empty()) &&
             std::ranges::all_of(world.balls, [&](const Ball& ball) { return isPlausible(ball, world); })},
        {"bricks",
         std::ranges::all_of(world.bricks.cells, [](const Brick& brick) { return isPlausible(brick); })},
        {"counts", hasPlausibleCounts(world)},
    }};
    for (const auto& [part, passes] : checks) {
        if (!passes) {
            return part;
        }
    }
    return std::nullopt;
}

} // namespace minipong::game
