#include "minipong/game/run.hpp"

#include "minipong/game/perks.hpp"
#include "minipong/game/pickups.hpp"

namespace minipong::game {
namespace {

/// Before a level that is no boss, so often there is a second way.
constexpr double kCurseChance = 0.6;

/// The first offer leans so hard towards the families that are held, so that a build can be followed up.
constexpr double kFamilyWeight = 6;
constexpr double kPartnerWeight = 1;

/// It depends on nothing that happens in a level, so that everyone with one seed is offered the same.
Random streamFor(const World& world, int purpose) {
    return {combine(combine(scramble(~world.seed), world.levelIndex), purpose)};
}

bool isLocked(const World& world, const Perk& perk) {
    return std::ranges::contains(world.rules.run.lockedFeats, perk.feat);
}

template <typename Test>
const Perk* heldPerkThat(const World& world, Test test) {
    for (const HeldPerk* held : buildOf(world)) {
        if (const Perk* perk = world.rules.perkBook.find(held->name); test(*perk)) {
            return perk;
        }
    }
    return nullptr;
}

bool feeds(const Perk& source, const Perk& perk) {
    return std::ranges::any_of(
        source.rules, [&](const PerkRule& rule) { return std::ranges::contains(perk.feedsOn, rule.effect); });
}

double weightOf(const World& world, const Perk& perk, bool leans) {
    const bool hasFamily =
        heldPerkThat(world, [&](const Perk& held) { return held.family == perk.family; }) != nullptr;
    return 1 + (leans && hasFamily ? kFamilyWeight : 0) +
           (partnerOf(world, perk) != nullptr ? kPartnerWeight : 0);
}

/// A reroll brings none of those that it replaces but a fusion, if there are enough others.
void drawOffers(World& world) {
    Run& run = world.run;
    std::vector<const Perk*> pool;
    for (const Perk& perk : world.rules.perkBook->perks) {
        if (mayOffer(world, perk)) {
            pool.push_back(&perk);
        }
    }
    if (std::ssize(pool) >= kOffers + std::ssize(run.offers)) {
        std::erase_if(pool, [&](const Perk* perk) {
            return perk->fuses.empty() && std::ranges::contains(run.offers, perk->name);
        });
    }
    run.offers.clear();
    Random random = streamFor(world, ++run.draws);
    while (std::ssize(run.offers) < kOffers && !pool.empty()) {
        // If a fusion has been earned, one is always there.
        auto drawn = std::ranges::find_if(pool, [](const Perk* perk) { return !perk->fuses.empty(); });
        if (drawn == pool.end() || std::ssize(run.offers) < kOffers - 1) {
            std::vector<double> sums;
            sums.reserve(pool.size());
            for (const Perk* perk : pool) {
                sums.push_back((sums.empty() ? 0 : sums.back()) +
                               weightOf(world, *perk, run.offers.size() < 2));
            }
            drawn = pool.begin() +
                    (std::ranges::lower_bound(sums, random.fraction() * sums.back()) - sums.begin());
        }
        run.offers.push_back((*drawn)->name);
        pool.erase(drawn);
    }
}

void offerCurse(World& world) {
    std::vector<const Perk*> curses;
    for (const Perk& perk : world.rules.perkBook->perks) {
        if (perk.role == Perk::Role::curse) {
            curses.push_back(&perk);
        }
    }
    Random random = streamFor(world, 0);
    if (!curses.empty() && !world.levels[world.levelIndex + 1].boss && random.chance(kCurseChance)) {
        world.run.curse = curses[random.below(static_cast<int>(curses.size()))]->name;
        world.run.offersCurse = true;
    }
}

void openNextChoice(World& world) {
    Run& run = world.run;
    run.offers.clear();
    run.offeredAt = world.tick;
    if (run.picks > 0) {
        drawOffers(world);
    }
    if (run.offers.empty()) {
        run.picks = 0;
        offerCurse(world);
    }
}

void holdMasteries(World& world) {
    for (const auto& [family, levels] : familyLevels(world)) {
        if (const Perk* mastery = world.rules.perkBook.find(family);
            mastery != nullptr && mastery->role == Perk::Role::mastery) {
            hold(world.build, family, masteryFor(levels));
        }
    }
}

void take(World& world, const std::string& name, Events& events) {
    hold(world.build, name, std::min(levelOf(world.build, name) + 1, kMaxPerkLevel));
    holdMasteries(world);
    refreshDerived(world);
    events.push_back({EventKind::perkTaken, world.rules.field / 2});
}

} // namespace

void holdSteps(World& world) {
    const int act = std::min(world.levelIndex / kLevelsInAct + 1, kMaxPerkLevel);
    for (int step = 1; step <= world.baseRules.run.step; ++step) {
        hold(world.build, nameOfStep(step), act);
    }
}

void openChoices(World& world) {
    Run& run = world.run;
    const bool isGold = medalFor(world.secondsOf(world.progress.clock), *world.level()) == Medal::gold;
    run.picks = isGold ? 2 : 1;
    run.rerolls += world.hasBoss() ? 1 : 0;
    run.draws = 0;
    hold(world.build, run.curse, 0);
    if (const Perk* curse = world.rules.perkBook.find(std::exchange(run.curse, {}))) {
        run.picks += curse->reward == Reward::pick ? 1 : 0;
        if (curse->reward == Reward::life) {
            addLife(world, 0);
        }
    }
    refreshDerived(world);
    openNextChoice(world);
}

void choose(World& world, Choice choice, Events& events) {
    Run& run = world.run;
    const int index = static_cast<int>(choice) - static_cast<int>(Choice::first);
    if (run.offersCurse) {
        if (choice == Choice::second) {
            take(world, run.curse, events);
        } else if (choice == Choice::first) {
            run.curse.clear();
        } else {
            return;
        }
        run.offersCurse = false;
    } else if (run.offers.empty()) {
        return;
    } else if (choice == Choice::reroll && run.rerolls > 0) {
        --run.rerolls;
        run.offeredAt = world.tick;
        drawOffers(world);
    } else if (choice == Choice::skip) {
        ++run.rerolls;
        --run.picks;
        openNextChoice(world);
    } else if (index >= 0 && index < std::ssize(run.offers)) {
        take(world, run.offers[index], events);
        --run.picks;
        openNextChoice(world);
    }
}

std::map<std::string, int> familyLevels(const World& world) {
    std::map<std::string, int> levels;
    for (const HeldPerk* held : buildOf(world)) {
        levels[world.rules.perkBook.find(held->name)->family] += held->level;
    }
    return levels;
}

int masteryFor(int levels) {
    return static_cast<int>(std::ranges::upper_bound(kMasteryLevels, levels) - kMasteryLevels.begin());
}

bool mayOffer(const World& world, const Perk& perk) {
    const auto isHeld = [&](const std::string& name) { return levelOf(world.build, name) > 0; };
    const auto feedsIt = [&](const Perk& held) { return &held != &perk && feeds(held, perk); };
    return perk.role == Perk::Role::perk && !isLocked(world, perk) &&
           levelOf(world.build, perk.name) < perk.levels() && std::ranges::all_of(perk.fuses, isHeld) &&
           (perk.feedsOn.empty() || heldPerkThat(world, feedsIt) != nullptr);
}

const Perk* partnerOf(const World& world, const Perk& perk) {
    return heldPerkThat(world, [&](const Perk& held) {
        return &held != &perk && (std::ranges::contains(perk.with, held.name) ||
                                  std::ranges::contains(held.with, perk.name) || feeds(held, perk) ||
                                  feeds(perk, held) || fusionOf(world.rules.perkBook, perk, held) != nullptr);
    });
}

std::vector<std::string> featsDone(const World& world) {
    const std::vector<Feat>& feats = world.rules.perkBook->feats;
    std::vector<std::string> names;
    for (std::size_t feat = 0; feat < std::min(feats.size(), world.run.feats.size()); ++feat) {
        if (world.run.feats[feat] >= feats[feat].count) {
            names.push_back(feats[feat].name);
        }
    }
    return names;
}

} // namespace minipong::game
