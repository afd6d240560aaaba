#include "minipong/game/boss.hpp"

#include "minipong/game/attacks.hpp"
#include "minipong/game/difficulty.hpp"
#include "minipong/game/endgame_help.hpp"
#include "minipong/game/gates.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/game/serve.hpp"

namespace minipong::game {
namespace {

/// Seconds after a hit in which the core takes no other, so that a crowd of balls cannot melt it.
constexpr double kRecoverySeconds = 0.7;
constexpr double kPhaseChangeSeconds = 1.5;
constexpr int kPointsPerHit = 1000;

/// So many hits by what perks make count as one by the ball, but no sooner than so many seconds after the
/// core has recovered: no build is to melt a boss.
constexpr int kChipsPerHit = 4;
constexpr double kChipSeconds = 2.3;

/// A beaten boss bursts from the outside in, over so many seconds.
constexpr double kDeathSeconds = 2.4;

/// Makes the parts of the new phase whole, and shatters the others.
void startNextPhase(World& world, Events& events) {
    BossFight& fight = world.boss;
    events.push_back({EventKind::bossPhaseStarted, heartOf(world)});
    fight = {.phase = fight.phase + 1,
             .safeUntil = world.progress.clock + world.ticksOf(kPhaseChangeSeconds),
             .lastVolley = world.progress.clock};
    glideFromPhase(world, fight.phase - 1);

    for (int index = 0; index < std::ssize(world.parts); ++index) {
        const Part& part = world.parts[index];
        const bool stays = isInPhase(world.parts, index, fight.phase);
        world.partStates[index].regrown = 0;
        for (int cell = part.grid.first; cell < part.grid.end(); ++cell) {
            const char before = world.bricks.cells[cell].symbol;
            const char symbol = stays ? part.plannedBrick(cell).symbol : kNoBrick;
            if (before == kNoBrick && symbol != kNoBrick) {
                growBrick(world, cell, symbol, events);
                continue;
            }
            if (before != symbol) {
                events.push_back({.kind = EventKind::brickFell,
                                  .position = centreOf(world, cell),
                                  .subject = before,
                                  .cell = cell});
            }
            setBrick(world, cell, symbol);
        }
    }
    noteProgress(world);
}

/// A strong build would strip a boss bare, and have nothing left to wreck. So each hit on the core brings
/// back some plain bricks, while fewer than half of them stand.
void regrowHull(World& world, Events& events) {
    std::vector<std::pair<int, char>> gaps;
    std::size_t standing = 0;
    for (int index = 0; index < std::ssize(world.parts); ++index) {
        const Part& part = world.parts[index];
        for (int cell = part.grid.first; cell < part.grid.end() && !part.plan->hangs; ++cell) {
            const Brick planned = part.plannedBrick(cell);
            if (!planned.mustGo() || !planned.type().kind->wearsShells || !isThere(world, index)) {
                continue;
            }
            standing += world.bricks.cells[cell].stands() ? 1 : 0;
            if (hasRoomToGrow(world, cell)) {
                gaps.emplace_back(cell, planned.symbol);
            }
        }
    }
    // From the top down, so that the way to the core stays open longest.
    std::ranges::stable_sort(gaps, {}, [&](const auto& gap) { return centreOf(world, gap.first).y; });
    gaps.resize(standing < gaps.size()
                    ? std::min<std::size_t>(gaps.size(), world.perks.count(Boost::bossRegrowth))
                    : 0);
    for (const auto& [cell, symbol] : gaps) {
        growBrick(world, cell, symbol, events);
    }
}

void die(World& world, Events& events) {
    const Vec2 heart = heartOf(world);
    world.boss.beaten = true;
    world.boss.attacks.clear();
    events.push_back({EventKind::bossBeaten, heart});
    for (int cell = 0; cell < world.bricks.size(); ++cell) {
        if (world.bricks.cells[cell].stands()) {
            const double away =
                std::min(1.0, 2 * length(centreOf(world, cell) - heart) / world.rules.field.y);
            doomBrick(world, cell, 0, kDeathSeconds * (isCore(world, cell) ? 1 : 0.9 - 0.75 * away));
        }
    }
}

} // namespace

int phaseCountOf(const World& world) {
    return static_cast<int>(world.level()->boss.value().phases.size());
}

const BossPhase& phaseOf(const World& world) {
    return world.level()->boss.value().phases[world.boss.phase - 1];
}

int hitsNeeded(const World& world) {
    const double hits = std::round(phaseOf(world).hits * world.perks.factor(Boost::bossHealth));
    return std::max({1, static_cast<int>(hits), world.boss.damage});
}

double healthOf(const World& world) {
    const double done = world.boss.phase - 1 + static_cast<double>(world.boss.damage) / hitsNeeded(world);
    return 1 - done / phaseCountOf(world);
}

bool isCoreOpen(const World& world) {
    return !anySwitchStands(world);
}

bool canHurtCore(const World& world) {
    return !world.boss.beaten && world.progress.clock >= world.boss.safeUntil && isCoreOpen(world);
}

Vec2 heartOf(const World& world) {
    for (int cell = 0; cell < world.bricks.size(); ++cell) {
        if (isCore(world, cell)) {
            return centreOf(world, cell);
        }
    }
    return world.rules.field / 2;
}

bool strikeCore(World& world, const Hit& hit, Events& events) {
    BossFight& fight = world.boss;
    const Vec2 centre = centreOf(world, hit.cell);
    if (!canHurtCore(world)) {
        events.push_back({EventKind::brickResisted, centre, hit.normal, 0, 0, hit.seat, hit.cell});
        return false;
    }
    if (hit.cause.origin.isPerk()) {
        fight.chips = std::min(fight.chips + hit.power, kChipsPerHit);
        if (fight.chips < kChipsPerHit ||
            world.progress.clock < fight.safeUntil + world.ticksOf(kChipSeconds)) {
            events.push_back({EventKind::brickResisted, centre, hit.normal, 0, 0, hit.seat, hit.cell});
            return true;
        }
        fight.chips = 0;
    }
    const int damage = std::min(hit.cause.facts.has(Fact::smashed) ? 2 : 1, hitsNeeded(world) - fight.damage);
    fight.damage += damage;
    fight.safeUntil = world.progress.clock + world.ticksOf(kRecoverySeconds);
    const int points = static_cast<int>(damage * kPointsPerHit * scaleOf(world.rules.difficulty).points);
    world.players[hit.seat].score += points;
    events.push_back({EventKind::bossHit, centre, hit.normal, 0, points, hit.seat, hit.cell, hit.cause});
    noteProgress(world);
    return true;
}

void updateBoss(World& world, Events& events) {
    if (world.boss.beaten) {
        return;
    }
    if (world.progress.age == world.ticksOf(kEntranceSeconds)) {
        events.push_back({EventKind::bossArrived, heartOf(world)});
    }
    if (world.boss.damage < hitsNeeded(world)) {
        updateAttacks(world, events);
        const bool hasRecovered = world.boss.damage > 0 && world.progress.clock + 1 == world.boss.safeUntil;
        if (hasRecovered && isRunning(world) && world.perks.count(Boost::bossRegrowth) > 0) {
            regrowHull(world, events);
        }
    } else if (world.boss.phase < phaseCountOf(world)) {
        startNextPhase(world, events);
    } else {
        die(world, events);
    }
}

} // namespace minipong::game
