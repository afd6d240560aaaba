#include "minipong/game/bricks.hpp"
#include "minipong/game/moves.hpp"
#include "minipong/game/perk_effects.hpp"
#include "minipong/game/perks.hpp"
#include "minipong/game/serve.hpp"

namespace minipong::game {
namespace {

constexpr std::size_t kMaxFuses = 64;
constexpr double kMaxBrickPoints = 1e8;

std::optional<Moment> momentOf(const Event& event) {
    switch (event.kind) {
    case EventKind::secondPassed:
        return Moment::second;
    case EventKind::served:
        return Moment::serve;
    case EventKind::paddleHit:
        return event.cause.facts.has(Fact::bySpark) ? Moment::sparkReturn : Moment::ballReturn;
    case EventKind::smashed:
        return Moment::smash;
    case EventKind::pullStarted:
        return Moment::pull;
    case EventKind::wallHit:
        return Moment::wall;
    case EventKind::brickDamaged:
        return Moment::crack;
    case EventKind::brickBroken:
        return Moment::brick;
    case EventKind::brickFell:
        // What a boss sheds between its phases is nobody's doing.
        return event.value > 0 ? std::optional(Moment::brick) : std::nullopt;
    case EventKind::explosion:
    case EventKind::perkBlast:
        return Moment::blast;
    case EventKind::bossHit:
        return Moment::bossHit;
    case EventKind::pickupCaught:
        return Moment::pickup;
    case EventKind::ballLost:
        return Moment::ballLost;
    case EventKind::levelCleared:
        return Moment::clear;
    default:
        return std::nullopt;
    }
}

/// With those that hold for the game as a whole.
Facts allFactsOf(const World& world, const Event& event) {
    const Player& player = world.players[event.seat];
    return Facts(event.cause.facts)
        .add(Fact::pulling, isPulling(world, player))
        .add(Fact::lastLife, player.lives == 1)
        .add(Fact::boss, world.hasBoss())
        .add(Fact::gold, medalFor(world.secondsOf(world.progress.clock), *world.level()) == Medal::gold)
        .add(Fact::flawless, world.build.lastLoss == 0)
        .add(Fact::cursed, world.run.isCursed());
}

using Multipliers = std::vector<std::pair<HeldPerk*, double>>;

/// Each perk is credited with the points that would be missing without it.
void scoreBrick(World& world, Event& event, const Multipliers& multipliers) {
    double exact = event.value;
    for (const auto& [held, factor] : multipliers) {
        exact = std::clamp(exact * factor, 0.0, kMaxBrickPoints);
    }
    const int points = static_cast<int>(exact);
    world.players[event.seat].score += points - std::exchange(event.value, points);
    for (const auto& [held, factor] : multipliers) {
        held->points += factor >= 1 ? points - static_cast<int>(exact / factor) : 0;
    }
    if (event.cause.origin.isPerk()) {
        HeldPerk& maker = world.build.held[event.cause.origin.perk - 1];
        ++maker.bricks;
        maker.points += points;
    }
}

} // namespace

void PerkReactor::catchUp() {
    if (world_->build.held.empty()) {
        return;
    }
    for (; next_ < events_->size(); ++next_) {
        if ((*events_)[next_].kind == EventKind::lifeLost) {
            world_->build.lastLoss = world_->tick;
        } else if (const std::optional<Moment> moment = momentOf((*events_)[next_])) {
            react(*moment, next_);
        }
    }
}

void PerkReactor::passTime() {
    World& world = *world_;
    if (world.build.held.empty() || !isRunning(world)) {
        return;
    }
    if ((world.progress.clock + 1) % world.rules.stepsPerSecond == 0) {
        for (int seat = 0; seat < world.seatCount(); ++seat) {
            events_->push_back({.kind = EventKind::secondPassed,
                                .position = world.players[seat].paddle.centre,
                                .seat = seat});
        }
    }
    runFuses();
    burnBricks(world, *events_);
    steerBalls(world);
    catchUp();
    saveBalls(world, *events_);
}

void PerkReactor::react(Moment moment, std::size_t index) {
    // A copy, since effects add to the list.
    const Event event = (*events_)[index];
    const Facts facts = allFactsOf(*world_, event);
    Multipliers multipliers;
    noteFeats(moment, event, facts);
    for (const ActivePerks::Rule& active : world_->perks.rules[moment]) {
        HeldPerk& held = world_->build.held[active.held];
        const PerkRule& rule = *active.rule;
        int& count = held.counts.at(active.index);
        if (!isMet(rule, held.level, event, facts) || ++count < rule.every.at(held.level)) {
            continue;
        }
        count = 0;
        const double chance = rule.chance.at(held.level) / 100;
        // A multiplier sets nothing off, so it needs no bound.
        const bool isMultiplier = rule.effect == Effect::multiply;
        if ((chance < 1 && !drawChances(*world_).chance(chance)) ||
            (!isMultiplier && (event.cause.origin.depth >= kMaxPerkChain || firingsLeft_ == 0))) {
            continue;
        }
        ++held.fired;
        held.lastFired = world_->tick;
        if (isMultiplier) {
            multipliers.emplace_back(&held, rule.amount.at(held.level));
        } else {
            trigger(active, event);
        }
    }
    if (moment == Moment::brick) {
        scoreBrick(*world_, (*events_)[index], multipliers);
    }
}

void PerkReactor::noteFeats(Moment moment, const Event& event, Facts facts) {
    if (!world_->rules.mode->isRun) {
        return;
    }
    const std::vector<Feat>& feats = world_->rules.perkBook->feats;
    std::vector<int>& counts = world_->run.feats;
    counts.resize(feats.size());
    for (std::size_t feat = 0; feat < feats.size(); ++feat) {
        if (feats[feat].on == moment && counts[feat] < feats[feat].count &&
            isMet(feats[feat], 1, event, facts)) {
            if (++counts[feat] == feats[feat].count) {
                events_->push_back({.kind = EventKind::featDone, .subject = static_cast<int>(feat)});
            }
        }
    }
}

void PerkReactor::trigger(const ActivePerks::Rule& active, const Event& event) {
    World& world = *world_;
    const HeldPerk& held = world.build.held[active.held];
    const PerkRule& rule = *active.rule;
    --firingsLeft_;
    Firing firing{.rule = &rule,
                  .level = held.level,
                  .origin = {static_cast<std::uint8_t>(active.held + 1),
                             static_cast<std::uint8_t>(event.cause.origin.depth + 1)},
                  .seat = event.seat,
                  .ball = event.cause.ball};
    firing.position = placeFor(world, firing, event.position);
    if (const double seconds = rule.after.at(held.level); seconds == 0) {
        applyEffect(world, firing, *events_);
    } else if (world.build.fuses.size() < kMaxFuses && isRunning(world)) {
        world.build.fuses.push_back(
            {firing.position, world.tick + world.ticksOf(seconds), firing.origin, active.index, firing.seat});
    }
}

void PerkReactor::runFuses() {
    World& world = *world_;
    std::erase_if(world.build.fuses, [&](const Fuse& fuse) {
        if (fuse.due > world.tick || firingsLeft_ == 0) {
            return false;
        }
        --firingsLeft_;
        // The perk's file may have changed meanwhile.
        if (const Perk* perk = perkOf(world, fuse.origin);
            perk != nullptr && fuse.rule < std::ssize(perk->rules)) {
            const int level = world.build.held[fuse.origin.perk - 1].level;
            applyEffect(world, {&perk->rules[fuse.rule], level, fuse.position, fuse.origin, fuse.seat},
                        *events_);
        }
        return true;
    });
}

bool PerkReactor::isMet(const Trigger& trigger, int level, const Event& event, Facts facts) const {
    return facts.has(trigger.facts) && comboOf(*world_, event.seat) >= trigger.combo.at(level) &&
           static_cast<double>(world_->balls.size()) >= trigger.balls.at(level);
}

} // namespace minipong::game
