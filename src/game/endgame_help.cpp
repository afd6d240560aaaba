#include "minipong/game/endgame_help.hpp"

#include "minipong/game/aiming.hpp"
#include "minipong/game/boss.hpp"
#include "minipong/game/bricks.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/game/pickups.hpp"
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

/// What moves is harder to hit. So it draws the ball in harder, and after a stall of only so many seconds.
constexpr double kPartHomingDegreesPerSecond = 110;
constexpr double kPartStallSeconds = 6;

/// A lull is a span in which one ball breaks fewer bricks than this.
constexpr int kLullBricks = 10;

void scheduleLightning(World& world, double seconds) {
    world.progress.lightningAt = world.progress.clock + world.ticksOf(seconds);
}

/// The brick that must go and has the fewest walls between it and the paddle, then those walls.
std::vector<int> cheapestWayIn(const Bricks& bricks) {
    const BrickGrid& wall = bricks.wall;
    constexpr int kOutside = -1;
    constexpr int kUnseen = -2;
    std::vector<int> cameFrom(wall.end(), kUnseen);
    std::deque<int> open;
    const auto reach = [&](int cell, int from) {
        if (cameFrom[cell] == kUnseen) {
            cameFrom[cell] = from;
            // Walls queue at the back, so all that lies open is searched before any is crossed.
            const bool isWall = bricks.cells[cell].stands() && !bricks.cells[cell].mustGo();
            open.insert(isWall ? open.end() : open.begin(), cell);
        }
    };
    for (int cell = wall.end() - wall.columns; cell < wall.end(); ++cell) {
        reach(cell, kOutside);
    }
    while (!bricks.cells[open.front()].mustGo()) {
        const int cell = open.front();
        open.pop_front();
        for (const int neighbour : wall.neighboursOf(cell, false)) {
            reach(neighbour, cell);
        }
    }
    std::vector<int> way;
    for (int cell = open.front(); cell != kOutside; cell = cameFrom[cell]) {
        if (bricks.cells[cell].stands()) {
            way.push_back(cell);
        }
    }
    return way;
}

/// The parts go first. They need no way in.
std::vector<int> nextForLightning(const Bricks& bricks) {
    for (int cell = bricks.wall.end(); cell < bricks.size(); ++cell) {
        if (bricks.cells[cell].mustGo()) {
            return {cell};
        }
    }
    return cheapestWayIn(bricks);
}

void strikeLightning(World& world, Events& events) {
    const std::vector<int> way = nextForLightning(world.bricks);
    events.push_back({EventKind::lightning, centreOf(world, way.front())});
    for (const int cell : way) {
        breakBrick(world, {.cell = cell}, events);
    }
    // A way that has just been opened gets a fair try before the lightning comes again.
    if (!world.progress.finale && way.size() == 1) {
        scheduleLightning(world, kStallRepeatSeconds);
    }
}

void homeIn(World& world) {
    const std::vector<Vec2> lures = luresOf(world);
    const double rate = world.parts.empty() ? kHomingDegreesPerSecond : kPartHomingDegreesPerSecond;
    for (Ball& ball : world.balls) {
        bendTowards(ball, lures, rate * world.stepSeconds());
    }
}

bool hasLulls(const Rules& rules) {
    return rules.help && rules.lullSeconds > 0;
}

void dropInLull(World& world) {
    LevelProgress& progress = world.progress;
    if (world.balls.size() == 1 &&
        progress.clock - progress.lullFrom < world.ticksOf(world.rules.lullSeconds)) {
        return;
    }
    if (world.balls.size() == 1 && progress.lullBricks < kLullBricks) {
        constexpr std::array kGifts{"split", "split", "extraBall", "energyBall", "explosiveBall", "gun"};
        // A stream of its own, so that a gift changes nothing else.
        Random random{scramble(world.seed) ^ scramble(static_cast<std::uint64_t>(world.tick))};
        const Pickup gift = pickupWithId(kGifts.at(random.below(kGifts.size()))).value();
        dropPickup(world, gift, scaled(world.rules.field, {random.within({0.2, 0.8}), 0.5}),
                   world.balls[0].owner);
    }
    progress.lullFrom = progress.clock;
    progress.lullBricks = 0;
}

/// A slow ball first gets the time for a trip to the top of the field and back.
bool isShutIn(const World& world, const Ball& ball) {
    const Tick idle = world.tick - ball.lastUseful;
    if (!ball.flies() || ball.isSpark() || idle <= world.ticksOf(kRecallSeconds)) {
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

    const Bricks& bricks = world.bricks;
    const bool nearTheEnd =
        bricks.required <= kFinaleBricks && bricks.required * kFinaleShare <= bricks.requiredAtStart;
    world.progress.finale = world.rules.help && nearTheEnd && !world.hasBoss();
    scheduleLightning(world, world.progress.finale ? kFinaleLightningSeconds : kStallSeconds);
}

void noteFallenBrick(World& world) {
    world.progress.lullBricks += hasLulls(world.rules) ? 1 : 0;
    noteProgress(world);
}

void giveHelp(World& world, Events& events) {
    if (!world.rules.help || world.bricks.required == 0 || world.boss.beaten) {
        return;
    }
    const Tick toLightning = world.progress.lightningAt - world.progress.clock;
    const bool isStalling = toLightning <= world.ticksOf(kStallSeconds - kPartStallSeconds);
    if (world.progress.finale || (isStalling && (!world.parts.empty() || world.hasBoss()))) {
        homeIn(world);
    }
    if (toLightning <= 0 && !world.hasBoss()) {
        strikeLightning(world, events);
    }
    if (hasLulls(world.rules)) {
        dropInLull(world);
    }
    recallWanderers(world);
}

} // namespace minipong::game
