#include "minipong/play/scorekeeper.hpp"

#include "minipong/game/perks.hpp"
#include "minipong/game/run.hpp"
#include "minipong/play/results.hpp"

namespace minipong::play {
namespace {

std::int64_t scoreOf(const game::World& world) {
    return world.rules.mode->best == game::Best::rally ? world.longestRally : scoresOf(world).front();
}

storage::Course courseOf(const game::Rules& rules, const storage::NamedSet& levels) {
    return playsLevels(rules) ? levels.course : storage::Course{};
}

/// A step that a friend's code has led to opens no other.
storage::Unlocks unlocksOf(const game::World& world, const storage::Unlocks& before) {
    storage::Unlocks unlocks{.feats = {std::from_range, featsDone(world)}};
    for (const game::HeldPerk* held : buildOf(world)) {
        unlocks.taken.insert(held->name);
    }
    if (world.outcome == game::Outcome::won && world.rules.run.step <= before.stepsOpen()) {
        unlocks.stepsWon = world.rules.run.step;
    }
    return unlocks;
}

} // namespace

Scorekeeper::Scorekeeper(storage::Records& records, const storage::GameInfo& info, const game::World& world,
                         bool assisted)
    : records_(&records),
      bestBefore_(records.of(categoryOf(records, world.baseRules, *info.levels, !assisted)).bestScore) {}

bool Scorekeeper::isNewBest(const storage::PlayLog& log, const game::World& world) const {
    return !log.againstScore() && scoreOf(world) > bestBefore_;
}

void Scorekeeper::noteScore(const storage::GameInfo& info, const game::World& world) {
    const std::optional<storage::Category> category = categoryFor(info, world);
    if (!category) {
        return;
    }
    storage::Record result{.bestScore = scoreOf(world)};
    if (result.bestScore > 0) {
        result.topTen.enter({info.startedAt,
                             result.bestScore,
                             playsLevels(world.rules) ? world.levelIndex + 1 : 0,
                             storage::timeNow(),
                             {records_->playerName()}});
    }
    // A game that jumped to a level which was not open has not reached it.
    if (world.level() != nullptr && category->course.isInOrder() &&
        info.span.first < records_->levelsReached(category->levelSet)) {
        result.levelsReached =
            std::min(world.levelIndex + (world.progress.cleared ? 2 : 1), world.levels.size());
    }
    records_->note(*category, result);
    if (world.rules.mode->isRun && category->standard) {
        records_->note(unlocksOf(world, records_->unlocks()));
    }
}

void Scorekeeper::noteLevel(const storage::GameInfo& info, const game::World& world) {
    std::optional<storage::Category> category = categoryFor(info, world);
    if (!category || !category->course.earnsMedals()) {
        return;
    }
    // A medal is the level's own, however the game came to it.
    category->course = {};
    const int level =
        playsLevels(world.rules) ? info.levels->levelInWhole(world.levelIndex) : world.levelIndex;
    category->variant = storage::variantOf(world.baseRules);
    category->standard = !info.log.againstLevel(world.levelIndex);
    const double seconds = world.secondsOf(world.progress.clock);
    const std::string key =
        playsLevels(world.rules) ? info.levels->whole().keyOf(level) : storage::placeKey(level);
    records_->note(*category, {.bestTimes = {{key, {seconds, medalOf(world), level}}}});
}

std::optional<storage::Category> Scorekeeper::categoryFor(const storage::GameInfo& info,
                                                          const game::World& world) {
    const std::optional<storage::Assist> assist = info.log.againstScore();
    if (info.log.playedBy != storage::PlayedBy::person || assist == storage::Assist::autoplay ||
        world.rules.mode->best == game::Best::nothing) {
        return std::nullopt;
    }
    if (!setId_) {
        setId_ = playsLevels(world.rules) ? records_->enrol(info.levels->whole()) : "";
    }
    return storage::Category{world.rules.mode, *setId_, info.log.variant, !assist,
                             courseOf(world.rules, *info.levels)};
}

storage::Category categoryOf(const storage::Records& records, const game::Rules& rules,
                             const storage::NamedSet& levels, bool standard) {
    return {rules.mode, playsLevels(rules) ? records.sets().idOf(levels.whole()) : "",
            storage::variantOf(rules), standard, courseOf(rules, levels)};
}

} // namespace minipong::play
