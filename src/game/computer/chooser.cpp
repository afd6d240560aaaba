#include "minipong/game/perks.hpp"
#include "minipong/game/run.hpp"

namespace minipong::game {
namespace {

/// It looks at the offers for this long, so that whoever watches can see them too.
constexpr double kChoosingSeconds = 1;

} // namespace

Choice sensibleChoice(const World& world, std::string_view family) {
    const Run& run = world.run;
    if (!run.awaitsChoice() || world.tick - run.offeredAt < world.ticksOf(kChoosingSeconds)) {
        return Choice::none;
    }
    if (run.offersCurse) {
        // It risks a curse only while it has lost no life.
        return world.players[0].lives >= world.rules.lives ? Choice::second : Choice::first;
    }

    const std::map<std::string, int> levels = familyLevels(world);
    if (family.empty() && !levels.empty()) {
        family = std::ranges::max_element(levels, {}, [](const auto& entry) { return entry.second; })->first;
    }
    constexpr int kFits = 4;
    const auto appealOf = [&](const std::string& name) {
        const Perk* perk = world.rules.perkBook.find(name);
        if (perk == nullptr) {
            return 0;
        }
        return (perk->fuses.empty() ? 0 : 2 * kFits) +
               (family.empty() || perk->family == family ? kFits : 0) +
               (partnerOf(world, *perk) != nullptr ? 2 : 0) + (perk->price.empty() ? 1 : 0);
    };
    const auto best = std::ranges::max_element(run.offers, {}, appealOf);
    return appealOf(*best) < kFits && run.rerolls > 0 ? Choice::reroll
                                                      : offerAt(static_cast<int>(best - run.offers.begin()));
}

} // namespace minipong::game
