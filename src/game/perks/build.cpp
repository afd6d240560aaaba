#include "minipong/game/perks.hpp"

namespace minipong::game {

int levelOf(const Build& build, std::string_view name) {
    const auto found = std::ranges::find(build.held, name, &HeldPerk::name);
    return found == build.held.end() ? 0 : found->level;
}

void hold(Build& build, const std::string& name, int level) {
    if (const auto found = std::ranges::find(build.held, name, &HeldPerk::name); found != build.held.end()) {
        found->level = level;
    } else if (level > 0 && build.held.size() < std::numeric_limits<decltype(Origin::perk)>::max()) {
        build.held.push_back({name, level});
    }
}

void holdListedPerks(World& world, const std::map<std::string, int>& before) {
    if (!world.baseRules.mode->hasBricks) {
        return;
    }
    const std::map<std::string, int>& now = world.baseRules.perks;
    for (const auto& [name, level] : before) {
        if (!now.contains(name)) {
            hold(world.build, name, 0);
        }
    }
    for (const auto& [name, level] : now) {
        if (!before.contains(name) || before.at(name) != level) {
            hold(world.build, name, level);
        }
    }
}

ActivePerks activePerksOf(const Build& build, const PerkBook& book) {
    ActivePerks active;
    for (int held = 0; held < std::ssize(build.held); ++held) {
        const int level = build.held[held].level;
        const Perk* perk = level > 0 ? book.find(build.held[held].name) : nullptr;
        if (perk == nullptr) {
            continue;
        }
        for (const auto& [boost, figure] : perk->boosts) {
            active.boosts[boost] += figure.at(level);
        }
        for (int index = 0; index < std::ssize(perk->rules); ++index) {
            active.rules[perk->rules[index].on].push_back({&perk->rules[index], held, index});
        }
    }
    return active;
}

std::vector<const HeldPerk*> buildOf(const World& world, Perk::Role last) {
    std::vector<const HeldPerk*> build;
    std::vector<const HeldPerk*> others;
    for (const HeldPerk& held : world.build.held) {
        const Perk* perk = held.level > 0 ? world.rules.perkBook.find(held.name) : nullptr;
        if (perk != nullptr && perk->role <= last) {
            (perk->role == Perk::Role::perk ? build : others).push_back(&held);
        }
    }
    build.append_range(others);
    return build;
}

const Perk* perkOf(const World& world, Origin origin) {
    // An effect on the screen may outlast its perk, when the game is rewound.
    return origin.isPerk() && origin.perk <= world.build.held.size()
               ? world.rules.perkBook.find(world.build.held[origin.perk - 1].name)
               : nullptr;
}

int shellsOf(const World& world, int cell) {
    // The share that is left over goes to bricks that the seed picks.
    Random random{combine(combine(world.seed, world.levelIndex), cell)};
    const double shells = world.perks.boosts[Boost::shells] / 100 + random.fraction();
    return static_cast<int>(std::clamp<double>(shells, 0, kMaxShells));
}

} // namespace minipong::game
