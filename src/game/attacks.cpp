#include "minipong/game/attacks.hpp"

#include "minipong/game/boss.hpp"
#include "minipong/game/landing.hpp"
#include "minipong/game/pickups.hpp"
#include "minipong/game/serve.hpp"

#include <utility>

namespace minipong::game {
namespace {

/// Seconds between the attacks of one volley.
constexpr double kVolleySeconds = 0.6;

/// A paddle needs so many seconds to get from a safe place to a ball, or back.
constexpr double kDodgeSeconds = 0.55;

/// How near to the middle of an attack the middle of a paddle is hit.
double dangerOf(const Attack& attack, const Paddle& paddle) {
    return (attack.width + paddle.length) / 2;
}

bool wouldCostABall(const World& world, const Attack& attack) {
    const Paddle& paddle = world.players[attack.seat].paddle;
    const double seconds = world.secondsOf(attack.landsAt - world.progress.clock);
    return std::ranges::any_of(world.balls, [&](const Ball& ball) {
        const std::optional<Landing> landing = landingOf(world, paddle, ball);
        return landing && std::abs(landing->seconds - seconds) < kDodgeSeconds &&
               std::abs(landing->position - dot(attack.to, paddle.lane())) <
                   dangerOf(attack, paddle) + paddle.length / 2;
    });
}

void announce(World& world, Events& events) {
    const BossPhase& phase = phaseOf(world);
    const Tick gap = world.ticksOf(kVolleySeconds);
    const Tick due = world.progress.clock - world.boss.lastVolley - world.ticksOf(phase.every);
    if (!phase.attack || due < 0 || due % gap != 0) {
        return;
    }
    if (due / gap + 1 >= phase.volley) {
        world.boss.lastVolley = world.progress.clock;
    }
    for (int seat = 0; seat < world.seatCount(); ++seat) {
        const Paddle& paddle = world.players[seat].paddle;
        const Attack attack{*phase.attack,
                            heartOf(world),
                            paddle.centre,
                            phase.width * world.rules.field.x / kPlannedField.x,
                            world.progress.clock + world.ticksOf(kAttackSeconds),
                            seat};
        // A paddle that is too long for its field could not get out of the way.
        const bool hasRoom = attack.width + 3 * paddle.length <= dot(world.rules.field, paddle.lane());
        if (hasRoom && !wouldCostABall(world, attack)) {
            world.boss.attacks.push_back(attack);
            events.push_back({.kind = EventKind::attackAnnounced, .position = attack.to, .seat = seat});
        }
    }
}

} // namespace

void updateAttacks(World& world, Events& events) {
    if (awaitsServe(world)) {
        world.boss.attacks.clear();
        return;
    }
    for (const Attack& attack : std::exchange(world.boss.attacks, {})) {
        const Paddle& paddle = world.players[attack.seat].paddle;
        const double toGo = world.secondsOf(attack.landsAt - world.progress.clock) / kAttackSeconds;
        const bool isSpared = wouldCostABall(world, attack);
        if (toGo > 0 && !isSpared) {
            world.boss.attacks.push_back(attack);
            continue;
        }
        const bool hits =
            !isSpared && std::abs(dot(paddle.centre - attack.to, paddle.lane())) < dangerOf(attack, paddle);
        events.push_back({EventKind::attackEnded, lerp(attack.to, attack.from, toGo), paddle.forward(),
                          hits ? 1 : 0, 0, attack.seat});
        if (hits) {
            applyPickup(world, attack.effect, attack.seat, events);
        }
    }
    announce(world, events);
}

double clearOfAttacks(const World& world, int seat, double position, double seconds) {
    constexpr double kMargin = 12;
    const Paddle& paddle = world.players[seat].paddle;
    // The first to land has the last word.
    for (auto attack = world.boss.attacks.rbegin(); attack != world.boss.attacks.rend(); ++attack) {
        const double middle = dot(attack->to, paddle.lane());
        const double danger = dangerOf(*attack, paddle) + kMargin;
        if (attack->seat == seat && attack->landsAt - world.progress.clock < world.ticksOf(seconds) &&
            std::abs(position - middle) < danger) {
            const double beside = middle + physics::signOf(position - middle) * danger;
            const bool fits = beside > paddle.length / 2 &&
                              beside < dot(world.rules.field, paddle.lane()) - paddle.length / 2;
            position = fits ? beside : 2 * middle - beside;
        }
    }
    return position;
}

} // namespace minipong::game
