#include "minipong/screens/demo.hpp"

#include "minipong/game/run.hpp"
#include "minipong/game/step.hpp"

namespace minipong::screens {

void Demo::show(const game::Rules& rules, const storage::SharedSet& levels, std::uint64_t seed) {
    if (levels != levels_ || rules != rules_) {
        rules_ = rules;
        levels_ = levels;
        start(seed);
    }
}

void Demo::advance(double seconds) {
    if (world_.outcome != game::Outcome::playing) {
        start(world_.seed + 1);
    }
    loop_.advance(world_, seconds, 1,
                  [this](game::Events& events) { step(world_, {.autoplay = true}, events); });
}

void Demo::start(std::uint64_t seed) {
    // It joins a match a few goals in, so that a field that will turn does.
    constexpr int kGoalsIn = 3;
    game::Rules rules = rules_;
    rules.turning.rate += rules.mode->hasRivals ? kGoalsIn * rules.turning.gain : 0;
    // A run is shown with a build: the perks that one family starts with.
    const std::vector<game::Family>& families = rules.perkBook->families;
    for (const game::Perk& perk : rules.perkBook->perks) {
        if (rules.mode->isRun && perk.role == game::Perk::Role::perk && perk.feat.empty() &&
            perk.fuses.empty() && perk.family == families[seed % families.size()].name) {
            rules.perks[perk.name] = std::min(2, perk.levels());
        }
    }
    // The first level is the plainest, so it shows one of the next few.
    constexpr int kLevelsShown = 7;
    const int level =
        1 + static_cast<int>(seed % (rules.mode->isRun ? game::kLevelsInAct - 1 : kLevelsShown));
    world_ = app::createWorld(
        {rules.mode, levels_, {level, rules.mode->isRun ? level : game::LevelSpan{}.last}}, rules, seed);
    loop_ = play::GameLoop::arriving();
}

} // namespace minipong::screens
