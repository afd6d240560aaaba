#include "minipong/game/endgame_help.hpp"

#include "minipong/game/bricks.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/physics/trig.hpp"

#include <deque>

namespace minipong::game {
namespace {

/// The finale needs a level that was this many times bigger: a tiny level is not near its end at once.
constexpr int kFinaleShare = 4;
/// From the start of the finale, or the last fall in it, to the lightning.
constexpr double kFinaleLightningSeconds = 7.5;
constexpr double kHomingDegreesPerSecond = 75;

constexpr double kStallSeconds = 20;
/// While the stall lasts, the lightning comes again after this long.
constexpr double kStallRepeatSeconds = 4;

/// A ball that has achieved nothing for this long is shut in somewhere.
constexpr double kRecallSeconds = 12;
/// A flatter path than this counts as one that leads nowhere.
constexpr double kFlattestTripDegrees = 20;

void scheduleLightning(World& world, double seconds) {
    world.progress.lightningAt = world.progress.clock + world.ticksOf(seconds);
}

/// The brick that must go and has the fewest walls between it and the paddle, then those walls.
std::vector<int> cheapestWayIn(const BrickGrid& grid) {
    constexpr int kOutside = -1;
    constexpr int kUnseen = -2;
    std::vector<int> cameFrom(grid.cells.size(), kUnseen);
    std::deque<int> open;
    const auto reach = [&](int cell, int from) {
        if (cameFrom[cell] == kUnseen) {
            cameFrom[cell] = from;
            // Walls queue at the back, so all that lies open is searched before any is crossed.
            const bool isWall = grid.cells[cell].stands() && !grid.cells[cell].mustGo();
            open.insert(isWall ? open.end() : open.begin(), cell);
        }
    };
    for (int cell = grid.size() - grid.columns; cell < grid.size(); ++cell) {
        reach(cell, kOutside);
    }
    while (!grid.cells[open.front()].mustGo()) {
        const int cell = open.front();
        open.pop_front();
        for (const int neighbour : grid.neighboursOf(cell, false)) {
            reach(neighbour, cell);
        }
    }
    std::vector<int> way;
    for (int cell = open.front(); cell != kOutside; cell = cameFrom[cell]) {
        if (grid.cells[cell].stands()) {
            way.push_back(cell);
        }
    }
    return way;
}

void strikeLightning(World& world, Events& events) {
    const std::vector<int> way = cheapestWayIn(world.bricks);
    events.push_back({EventKind::lightning, world.bricks.boundsOf(way.front()).centre()});
    for (const int cell : way) {
        breakBrick(world, {.cell = cell}, events);
    }
    // A way that has just been opened gets a fair try before the lightning comes again.
    if (!world.progress.finale && way.size() == 1) {
        scheduleLightning(world, kStallRepeatSeconds);
    }
}

void homeIn(World& world) {
    std::vector<Vec2> targets;
    for (int cell = 0; cell < world.bricks.size(); ++cell) {
        if (world.bricks.cells[cell].mustGo()) {
            targets.push_back(world.bricks.boundsOf(cell).centre());
        }
    }
    for (Ball& ball : world.balls) {
        // Only a brick that the ball is heading for draws it, so that its way down stays as it looks.
        Vec2 best;
        for (const Vec2 target : targets) {
            const Vec2 towards = withLength(target - ball.position, 1);
            if (towards.y * ball.velocity.y > 0 && dot(towards, ball.velocity) > dot(best, ball.velocity)) {
                best = towards;
            }
        }
        if (ball.flies() && best != Vec2{}) {
            const double offCourse = cross(withLength(ball.velocity, 1), best) / physics::kRadiansPerDegree;
            const double turn =
                physics::approach(0, offCourse, kHomingDegreesPerSecond * world.stepSeconds());
            ball.velocity = rotated(ball.velocity, physics::direction(turn));
        }
    }
}

/// A slow ball first gets the time for a trip to the top of the field and back.
bool isShutIn(const World& world, const Ball& ball) {
    const Tick idle = world.tick - ball.lastUseful;
    if (!ball.flies() || idle <= world.ticksOf(kRecallSeconds)) {
        return false;
    }
    const double climb = std::max(std::abs(ball.velocity.y),
                                  length(ball.velocity) * physics::direction(kFlattestTripDegrees).y);
    return climb == 0 || climb * world.secondsOf(idle) > 2 * world.rules.field.y;
}

void recallWanderers(World& world) {
    for (Ball& ball : world.balls) {
        if (isShutIn(world, ball) && !world.rules.closedFloor) {
            attachToPaddle(world, ball, BallState::serving, 0);
            ball.previous = ball.position;
        }
    }
}

} // namespace

void noteProgress(World& world) {
    const BrickGrid& grid = world.bricks;
    const bool nearTheEnd =
        grid.required <= kFinaleBricks && grid.required * kFinaleShare <= grid.requiredAtStart;
    world.progress.finale = world.rules.help && nearTheEnd;
    scheduleLightning(world, world.progress.finale ? kFinaleLightningSeconds : kStallSeconds);
}

void giveHelp(World& world, Events& events) {
    if (!world.rules.help || world.bricks.required == 0) {
        return;
    }
    if (world.progress.finale) {
        homeIn(world);
    }
    if (world.progress.clock >= world.progress.lightningAt) {
        strikeLightning(world, events);
    }
    recallWanderers(world);
}

} // namespace minipong::game
