#pragma once

#include "minipong/content/run_levels.hpp"
#include "minipong/game/perks.hpp"
#include "minipong/game/run.hpp"
#include "minipong/settings/perk_file.hpp"

/// The shipped Gauntlet, for tests and benchmarks that run in the checkout.
namespace minipong::test {

inline const game::PerkBook& shippedPerks() {
    static const game::PerkBook kBook = [] {
        Problems problems;
        return settings::PerkFiles({"config/perks.json"}).book(problems);
    }();
    return kBook;
}

inline const content::LevelSet& runPool() {
    static const content::LevelSet kPool = [] {
        Problems problems;
        return content::readLevelSet(readFile("assets/levels/gauntlet.json"), problems);
    }();
    return kPool;
}

inline game::Rules runRules() {
    game::Rules rules = defaultRulesOf(game::kGauntlet);
    rules.perkBook = shippedPerks();
    return rules;
}

inline game::World newRun(const game::Rules& rules, std::uint64_t seed, game::LevelSpan span = {}) {
    return createWorld(rules, seed, content::drawRun(runPool(), seed).levels, span);
}

/// More than a run can collect: so many perks of any kind, each at its highest level.
inline std::map<std::string, int> randomFullBuild(std::uint64_t seed, std::size_t size = 14) {
    game::Random random{scramble(seed)};
    const std::vector<game::Perk>& perks = shippedPerks()->perks;
    std::map<std::string, int> build;
    while (build.size() < size) {
        if (const game::Perk& perk = perks[random.below(static_cast<int>(perks.size()))];
            perk.role == game::Perk::Role::perk) {
            build[perk.name] = perk.levels();
        }
    }
    return build;
}

} // namespace minipong::test
