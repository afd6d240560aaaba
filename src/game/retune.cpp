#include "minipong/game/retune.hpp"

#include "minipong/game/endgame_help.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/game/perks.hpp"
#include "minipong/game/room.hpp"
#include "minipong/game/serve.hpp"

namespace minipong::game {
namespace {

double typicalSpeed(const BallStart& start) {
    const auto middle = [](const Range& range) { return (std::abs(range.min) + std::abs(range.max)) / 2; };
    const VelocityComponent none;
    return start.hasVelocity()
               ? length(Vec2{middle(start.vx.value_or(none).size), middle(start.vy.value_or(none).size)})
               : middle(start.speed);
}

Vec2 stretched(Vec2 point, Vec2 from, Vec2 to) {
    return from == to ? point : Vec2{point.x * to.x / from.x, point.y * to.y / from.y};
}

/// The lives that have been lost stay lost, however often the number changes. A change never ends the game.
void retuneLives(Player& player, int before, int now) {
    const int balance = player.lives - player.livesOwed + now - before;
    player.lives = now == 0 ? 0 : std::max(1, balance);
    player.livesOwed = player.lives - balance;
}

void retunePlayers(World& world, const Rules& before) {
    for (Player& player : world.players) {
        if (world.rules.mode->hasLives && world.rules.lives != before.lives) {
            retuneLives(player, before.lives, world.rules.lives);
        }

        Paddle& paddle = player.paddle;
        const Paddle fresh = makePaddle(world.rules, paddle.side);
        const Vec2 lane = paddle.lane();
        const double position = dot(stretched(paddle.centre, before.field, world.rules.field), lane);
        paddle.centre = fresh.centre + lane * (position - fresh.positionInLane());
        paddle.thickness = fresh.thickness;
        // What pickups have added or taken stays in proportion.
        paddle.resize(world.rules.paddle.width *
                          (paddle.length / std::min(before.paddle.width, dot(before.field, lane))),
                      world.rules.field);
        paddle.previous = paddle.centre;
    }
}

void retuneBalls(World& world, const Rules& before) {
    std::erase_if(world.balls, [](const Ball& ball) { return ball.isSpark(); });
    const BallRules& now = world.rules.ball;
    const double oldSpeed = typicalSpeed(before.ball.start);
    // Balls that have not left yet, or whose whole start is what changed, simply start again.
    const bool aimChanged = now.start.x != before.ball.start.x || now.start.y != before.ball.start.y ||
                            now.start.angle != before.ball.start.angle;
    const bool startsAgain = now.list != before.ball.list || oldSpeed == 0 ||
                             (world.rules.mode->serve == Serve::anywhere ? aimChanged : awaitsServe(world));
    if (startsAgain && now != before.ball) {
        prepareServe(world);
        return;
    }

    const double faster = oldSpeed == 0 ? 1 : typicalSpeed(now.start) / oldSpeed;
    for (Ball& ball : world.balls) {
        ball.radius = now.list.empty() ? now.start.radius : ball.radius;
        ball.cruiseSpeed = std::min(ball.cruiseSpeed * faster, kMaxSpeed);
        ball.velocity = withLength(ball.velocity, std::min(length(ball.velocity) * faster, kMaxSpeed));
        ball.position = stretched(ball.position, before.field, world.rules.field);
        if (!isFree(world, ball.circle())) {
            ball.position = freePlaceFor(world, ball.circle()).value_or(ball.position);
        }
        ball.previous = ball.position;
    }
    if (now.list.empty() && now.count != before.ball.count) {
        world.balls.resize(std::min<std::size_t>(world.balls.size(), now.count));
        while (std::ssize(world.balls) < now.count) {
            addFlyingBall(world, now.start);
        }
    }
}

} // namespace

Rules inMidGame(Rules wanted, const Rules& present) {
    wanted.mode = present.mode;
    wanted.stepsPerSecond = present.stepsPerSecond;
    wanted.run = present.run;
    if ((wanted.generated.rows > 0) != (present.generated.rows > 0)) {
        wanted.generated = present.generated;
    }
    return wanted;
}

void retune(World& world, Rules rules) {
    const Rules before = world.rules;
    world.baseRules = inMidGame(std::move(rules), world.baseRules);
    holdListedPerks(world, before.perks);

    const bool newBricks = world.level() != nullptr && before.generated.rows > 0 &&
                           generatedLevel(world.baseRules) != *world.level();
    if (newBricks) {
        world.bricks = buildBricks(generatedLevel(world.baseRules), world.baseRules);
        world.build.fires.clear();
    }
    refreshDerived(world);
    if (newBricks || world.rules.help != before.help) {
        noteProgress(world);
    }
    for (FallingPickup& falling : world.pickups) {
        falling.previous = falling.position = stretched(falling.position, before.field, world.rules.field);
    }
    if (world.rules.field != before.field) {
        placeParts(world);
        world.boss.attacks.clear();
        world.targets.clear();
    }
    retunePlayers(world, before);
    if (!world.progress.cleared && world.outcome == Outcome::playing) {
        retuneBalls(world, before);
    }
}

} // namespace minipong::game
