#include "minipong/game/aiming.hpp"
#include "minipong/game/attacks.hpp"
#include "minipong/game/bounce.hpp"
#include "minipong/game/computer.hpp"
#include "minipong/game/landing.hpp"
#include "minipong/game/moves.hpp"
#include "minipong/game/pickups.hpp"
#include "minipong/physics/trig.hpp"

#include <cassert>

namespace minipong::game {
namespace {

/// It keeps the ball this far in from the paddle's ends.
constexpr double kMaxGrip = 0.8;
/// Its aim is off by up to this much grip.
constexpr double kAimWobble = 0.08;
/// It fetches a pickup only with this long to spare for the ball.
constexpr double kSafetySeconds = 0.35;
/// It smashes this share of its returns.
constexpr double kSmashShare = 0.5;

/// It keeps a ghost paddle from vanishing by moving this far to and fro (pixels).
constexpr double kFidget = 4;

/// A brick that a person could see and reach: the lowest of its column, in the first column from a
/// random one that has such a brick. Failing that, the first that must go.
std::optional<Vec2> chooseBrick(const World& world, Random& random) {
    if (!world.parts.empty() || !world.targets.empty()) {
        return chooseAim(world, random);
    }
    const BrickGrid& grid = world.bricks.wall;
    if (world.bricks.cells.empty() || world.isDark()) {
        return std::nullopt;
    }
    const int firstColumn = random.below(grid.columns);
    std::optional<Vec2> covered;
    for (int tried = 0; tried < grid.columns; ++tried) {
        bool open = true;
        const int lowest = grid.end() - grid.columns + (firstColumn + tried) % grid.columns;
        for (int cell = lowest; cell >= 0; cell -= grid.columns) {
            const Brick& brick = world.bricks.cells[cell];
            if (!brick.stands() || (brick.isHidden() && !world.progress.finale)) {
                continue;
            }
            if (brick.mustGo() && open) {
                return grid.boundsOf(cell).centre();
            }
            if (brick.mustGo() && !covered) {
                covered = grid.boundsOf(cell).centre();
            }
            open = false;
        }
    }
    // A straight shot at a covered brick rarely works, so half the time it tries its luck instead.
    return random.chance(0.5) ? covered : std::nullopt;
}

/// Where on the paddle to take a ball that lands at `from`.
double chooseGrip(const World& world, int seat, Vec2 from) {
    Random random = randomForRally(world, seat);
    const std::optional<Vec2> brick = chooseBrick(world, random);
    if (!brick) {
        return random.within({-kMaxGrip, kMaxGrip});
    }
    // A short series for the arc sine, since the simulation may not use the library's.
    const double sine = withLength(*brick - from, 1).x;
    const double degrees = (sine + sine * sine * sine / 5) / physics::kRadiansPerDegree;
    return std::clamp(degrees / kMaxAimDegrees + random.within({-kAimWobble, kAimWobble}), -kMaxGrip,
                      kMaxGrip);
}

/// The next good pickup that it can fetch and still be back for the ball.
std::optional<double> choosePickup(const World& world, const Paddle& paddle,
                                   const std::optional<Landing>& landing) {
    const double speed = reachableSpeedOf(paddle, world.rules);
    std::optional<double> choice;
    double soonest = 1.5;
    for (const FallingPickup& falling : world.pickups) {
        const double seconds = (paddle.bounds().y - falling.position.y) / fallingSpeed(world);
        const bool inTime = !landing || std::max(seconds, 0.0) +
                                                std::abs(landing->position - falling.position.x) / speed +
                                                kSafetySeconds <
                                            landing->seconds;
        if (!typeOf(falling.pickup).bad && falling.position.y < paddle.centre.y && seconds < soonest &&
            inTime) {
            soonest = seconds;
            choice = falling.position.x;
        }
    }
    return choice;
}

double chooseTarget(const World& world, int seat) {
    const Paddle& paddle = world.players[seat].paddle;
    const std::optional<Landing> landing = nextLanding(world, paddle);
    if (const std::optional<double> pickup = choosePickup(world, paddle, landing)) {
        return *pickup;
    }
    if (landing) {
        const double face =
            world.rules.paddle.shape == PaddleShape::flat ? paddle.length : paddle.length * 0.8;
        return landing->position - chooseGrip(world, seat, {landing->position, paddle.centre.y}) * face / 2;
    }
    const bool follows = !world.balls.empty() && world.balls.front().flies();
    return follows ? (world.balls.front().position.x + world.rules.field.x / 2) / 2 : paddle.centre.x;
}

} // namespace

PlayerInput soloInput(const World& world, int seat, Opponent /*skill*/) {
    const Paddle& paddle = world.players[seat].paddle;
    assert(paddle.side == Side::bottom);
    const double margin = std::min(paddle.length, world.rules.field.x) / 2;
    double target = std::clamp(clearOfAttacks(world, seat, chooseTarget(world, seat), kSafetySeconds), margin,
                               world.rules.field.x - margin);
    if (world.players[seat].modifiers().ghost) {
        target += (world.tick / world.ticksOf(0.1)) % 2 == 0 ? kFidget : -kFidget;
    }
    PlayerInput input = steerTowards(world, paddle, target, 1, true);
    const bool hasMoves = world.rules.paddle.smash || hasPull(world.rules);
    const std::optional<Landing> landing = nextLanding(world, paddle);
    input.fire =
        !hasMoves || world.players[seat].modifiers().gun ||
        (landing && landing->seconds < kSmashSeconds / 2 && randomForRally(world, seat).chance(kSmashShare));
    return input;
}

} // namespace minipong::game
