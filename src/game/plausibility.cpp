#include "minipong/game/plausibility.hpp"

#include "minipong/game/boss.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/game/perks.hpp"
#include "minipong/game/run.hpp"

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

/// What has no owner goes by the first seat.
bool isSeat(int seat, const World& world) {
    return seat == 0 || isWithin(seat, 1, world.seatCount() - 1);
}

bool isPlausible(const Ball& ball, const World& world) {
    const bool hasItsPaddle = !ball.ridesPaddle() || world.rules.mode->hasPlayers();
    return isNearField(ball.position, world.rules) && isWithin(length(ball.velocity), 0, 2 * kMaxSpeed) &&
           isWithin(ball.radius, 1, std::min(world.rules.field.x, world.rules.field.y) / 2) &&
           isWithin(ball.cruiseSpeed, 0, 4 * kMaxSpeed) && isWithin(ball.grip, -1, 1) &&
           isWithin(ball.lastUseful, 0, static_cast<double>(world.tick)) && hasItsPaddle;
}

bool isTicks(Tick ticks) {
    return isWithin(ticks, 0, kMaxTicks);
}

bool isCount(int count) {
    return isWithin(count, 0, kMaxCount);
}

bool isPlausible(const Paddle& paddle, const Rules& rules) {
    return isNearField(paddle.centre, rules) &&
           isWithin(paddle.length, 0.01, dot(rules.field, paddle.lane())) &&
           isWithin(paddle.thickness, 1, 2048) && isWithin(paddle.speed, -4 * kMaxSpeed, 4 * kMaxSpeed) &&
           isWithin(paddle.tilt, -90, 90) && isTicks(paddle.restingFor);
}

bool isPlausible(const Player& player, const World& world) {
    const Rules& rules = world.rules;
    const bool needsALife = rules.mode->hasLives && rules.lives > 0 && world.outcome == Outcome::playing;
    return isPlausible(player.paddle, rules) &&
           isWithin(player.score, rules.mode->hasRivals ? 0 : -kMaxScore, kMaxScore) &&
           isWithin(player.lives, needsALife ? 1 : 0, 2000) &&
           isWithin(player.livesOwed, -kMaxCount, kMaxCount) && isCount(player.streak) &&
           isTicks(player.buttonHeldFor) && isWithin(player.pullSpent, 0, 1) &&
           std::ranges::all_of(player.effects.running(), isTicks, &ActiveEffects::Effect::ticksLeft);
}

bool hasItsPlayers(const World& world) {
    return std::ranges::equal(world.players, world.rules.mode->seats, [&](const Player& player, Side side) {
        return player.paddle.side == side && isPlausible(player, world);
    });
}

bool isPlausible(const Brick& brick, const World& world) {
    const BrickType& type = brick.type();
    const bool heals = type.kind->heals;
    const int shells = brick.stands() && type.kind->wearsShells ? kMaxShells : 0;
    const bool mayBeDue = brick.blasted ? brick.stands() : heals && brick.hitsLeft < kFullyHealed;
    return type.symbol == brick.symbol && isSeat(brick.blastedBy, world) &&
           isWithin(brick.hitsLeft, type.mustGo() ? 1 : 0, heals ? kFullyHealed : type.hits + shells) &&
           (brick.due == kNever || mayBeDue) && (brick.blasted || !brick.falls);
}

bool isPlausiblePart(const PartState& part) {
    return isWithin(length(part.offset.shift), 0, kMaxCount) &&
           isWithin(part.offset.degrees, -kMaxCount, kMaxCount) && isCount(part.regrown);
}

bool hasPlausibleBoss(const World& world) {
    const BossFight& fight = world.boss;
    if (!world.hasBoss()) {
        return fight == BossFight{};
    }
    const auto isSound = [&](const Attack& attack) {
        return isSeat(attack.seat, world) && isTicks(attack.landsAt) &&
               isWithin(attack.width, 0, kMaxCount) && isWithin(length(attack.from), 0, kMaxCount) &&
               isNearField(attack.to, world.rules);
    };
    // A change of perks may have left it with more damage than it now takes.
    const auto mostHits = [&] { return world.build.held.empty() ? phaseOf(world).hits : kMaxCount; };
    return isWithin(fight.phase, 1, phaseCountOf(world)) && isWithin(fight.damage, 0, mostHits()) &&
           isCount(fight.chips) && isTicks(fight.lastVolley) && std::ranges::all_of(fight.attacks, isSound);
}

bool hasPlausibleCounts(const World& world) {
    return isTicks(world.tick) && isTicks(world.progress.clock) && isTicks(world.progress.age) &&
           world.progress.lightningAt >= 0 && isTicks(world.progress.lullFrom) &&
           isCount(world.progress.lullBricks) &&
           std::ranges::all_of(std::array{world.returns, world.rally, world.longestRally}, isCount) &&
           isSeat(world.winner, world) && isWithin(world.pace, 1, 100) &&
           isWithin(world.turned, -kMaxScore, kMaxScore);
}

bool hasPlausibleBuild(const World& world) {
    const Build& build = world.build;
    const auto hasItsPerk = [&](const auto& thing) { return thing.origin.perk <= build.held.size(); };
    const auto isHeldSoundly = [](const HeldPerk& held) {
        const auto isSum = [](std::int64_t sum) { return isWithin(sum, -kMaxScore, kMaxScore); };
        return isWithin(held.level, 0, kMaxPerkLevel) && std::ranges::all_of(held.counts, isCount) &&
               isTicks(held.lastFired) && isSum(held.fired) && isSum(held.bricks) && isSum(held.points);
    };
    const auto burnsSoundly = [&](const Fire& fire) {
        return hasItsPerk(fire) && isWithin(fire.cell, 0, world.bricks.size() - 1) &&
               isSeat(fire.seat, world);
    };
    const auto waitsSoundly = [&](const Fuse& fuse) {
        return hasItsPerk(fuse) && isNearField(fuse.position, world.rules) && isCount(fuse.rule) &&
               isSeat(fuse.seat, world) && isTicks(fuse.due);
    };
    return (world.rules.mode->hasBricks || build == Build{}) &&
           build.held.size() <= std::numeric_limits<decltype(Origin::perk)>::max() &&
           std::ranges::all_of(build.held, isHeldSoundly) && std::ranges::all_of(build.fires, burnsSoundly) &&
           std::ranges::all_of(build.fuses, waitsSoundly) && std::ranges::all_of(world.balls, hasItsPerk) &&
           std::ranges::all_of(world.shots, hasItsPerk) && isWithin(build.nets, 0, kMaxNets);
}

bool hasPlausibleRun(const World& world) {
    const Run& run = world.run;
    const bool isBetweenLevels = world.progress.cleared && world.outcome == Outcome::playing;
    return (world.rules.mode->isRun || run == Run{}) && (isBetweenLevels || !run.awaitsChoice()) &&
           std::ssize(run.offers) <= kOffers && isTicks(run.offeredAt) &&
           std::ranges::all_of(std::array{run.picks, run.rerolls, run.draws}, isCount) &&
           std::ranges::all_of(run.feats, isCount);
}

bool adoptLevels(World& world, Levels levels) {
    if (!world.baseRules.mode->hasBricks) {
        return world.levelIndex == 0 && world.bricks.cells.empty() && world.pickups.empty() &&
               world.shots.empty() && !world.progress.cleared;
    }
    world.levels = levelsFor(world.baseRules, std::move(levels));
    const bool goesOn = world.progress.cleared && world.outcome == Outcome::playing;
    if (world.lastLevel >= world.levels.size() ||
        !isWithin(world.levelIndex, 0, world.lastLevel - (goesOn ? 1.0 : 0.0))) {
        return false;
    }
    Bricks whole = buildBricks(*world.level(), world.baseRules);
    if (whole.cells.size() != world.bricks.cells.size()) {
        return false;
    }
    for (int cell = 0; cell < whole.size(); ++cell) {
        world.bricks.cells[cell].pickup = whole.cells[cell].pickup;
    }
    whole.cells = std::move(world.bricks.cells);
    whole.required = static_cast<int>(std::ranges::count_if(whole.cells, &Brick::mustGo));
    whole.nextDue = 0;
    world.bricks = std::move(whole);
    return true;
}

} // namespace

std::optional<std::string_view> completeStoredWorld(World& world, Levels levels) {
    if (!adoptLevels(world, std::move(levels))) {
        return "level";
    }
    refreshDerived(world);
    bool arePlaced = true;
    const auto settle = [&](auto& things) {
        for (auto& thing : things) {
            thing.previous = thing.position;
            arePlaced = arePlaced && isNearField(thing.position, world.rules) && isSeat(thing.owner, world);
        }
    };
    settle(world.balls);
    settle(world.pickups);
    settle(world.shots);
    for (Player& player : world.players) {
        player.paddle.previous = player.paddle.centre;
        player.paddle.previousTilt = player.paddle.tilt;
    }

    const auto isOnField = [&](const Target& target) {
        return isNearField(target.position, world.rules) && isWithin(target.radius, 0, world.rules.field.y);
    };

    const bool needsABall =
        world.rules.mode->hasPlayers() && world.outcome == Outcome::playing && !world.progress.cleared;
    const std::array<std::pair<std::string_view, bool>, 10> checks{{
        {"build", hasPlausibleBuild(world)},
        {"run", hasPlausibleRun(world)},
        {"parts", world.partStates.size() == world.parts.size() &&
                      std::ranges::all_of(world.partStates, isPlausiblePart)},
        {"boss", hasPlausibleBoss(world)},
        {"targets", std::ranges::all_of(world.targets, isOnField)},
        {"position", arePlaced},
        {"players", hasItsPlayers(world)},
        {"balls",
         !(needsABall && world.balls.empty()) &&
             std::ranges::all_of(world.balls, [&](const Ball& ball) { return isPlausible(ball, world); })},
        {"bricks", std::ranges::all_of(world.bricks.cells,
                                       [&](const Brick& brick) { return isPlausible(brick, world); })},
        {"counts", hasPlausibleCounts(world)},
    }};
    for (const auto& [part, passes] : checks) {
        if (!passes) {
            return part;
        }
    }
    placeParts(world);
    return std::nullopt;
}

} // namespace minipong::game
