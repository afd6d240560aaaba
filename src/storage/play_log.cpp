#include "minipong/storage/play_log.hpp"

#include "minipong/game/serve.hpp"
#include "minipong/settings/perk_file.hpp"
#include "minipong/settings/rule_names.hpp"
#include "minipong/settings/settings.hpp"

namespace minipong::storage {

std::string variantOf(const game::Rules& rules) {
    return std::string(rules.mode->hasRivals ? nameOf(rules.opponent) : nameOf(rules.difficulty));
}

bool areStandard(const game::Rules& rules) {
    game::Rules standard = defaultRulesOf(rules.mode);
    standard.difficulty = rules.difficulty;
    standard.opponent = rules.opponent;
    standard.help = rules.help;
    standard.autoplayer = rules.autoplayer;
    standard.paddle.speedFactor = rules.paddle.speedFactor;
    standard.run = rules.run;
    if (settings::isStandard(rules.perkBook)) {
        standard.perkBook = rules.perkBook;
    }

    // One file serves all modes, and what is meant for another must not cost this one its records.
    if (rules.mode->hasRivals) {
        standard.lives = rules.lives;
        standard.scoring = rules.scoring;
    } else {
        standard.pointsToWin = rules.pointsToWin;
        standard.turning.gain = rules.turning.gain;
    }
    if (!rules.mode->hasBricks) {
        standard.perks = rules.perks;
    }
    if (!generatesBricks(rules)) {
        standard.generated = rules.generated;
    }
    return rules == standard;
}

std::set<Assist> assistsIn(const game::Rules& rules, PlayConditions conditions) {
    std::set<Assist> assists;
    if (conditions.autoplay) {
        assists.insert(Assist::autoplay);
    }
    if (!areStandard(rules)) {
        assists.insert(Assist::rules);
    }
    if (conditions.speed < 1) {
        assists.insert(Assist::slowMotion);
    }
    return assists;
}

void PlayLog::notePlay(const game::World& world, PlayConditions conditions) {
    if (playedBy == PlayedBy::nobody) {
        variant = variantOf(world.baseRules);
    }
    playedBy = std::max(playedBy, conditions.autoplay ? PlayedBy::computer : PlayedBy::person);
    for (const Assist assist : assistsIn(world.baseRules, conditions)) {
        assists.emplace(assist, world.levelIndex);
    }
}

void PlayLog::noteRetune(const game::Rules& before, const game::World& world) {
    if (variantOf(before) != variantOf(world.baseRules)) {
        const bool inLevel = world.progress.clock > 0 && !world.progress.cleared;
        assists.emplace(Assist::difficulty, inLevel ? world.levelIndex : kBetweenLevels);
    }
    // A ball in play keeps what the change did to it, even if that is taken back before the next step.
    if (!awaitsServe(world) && !areStandard(world.baseRules)) {
        assists.emplace(Assist::rules, world.levelIndex);
    }
}

std::optional<Assist> PlayLog::againstScore() const {
    return assists.empty() ? std::nullopt : std::optional(assists.begin()->first);
}

std::optional<Assist> PlayLog::againstLevel(int level) const {
    const auto found = std::ranges::find_if(assists, [level](const auto& assist) {
        // The computer may have brought the game this far.
        return assist.second == level || assist.first == Assist::autoplay;
    });
    return found == assists.end() ? std::nullopt : std::optional(found->first);
}

} // namespace minipong::storage
