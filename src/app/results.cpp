#include "minipong/app/results.hpp"

#include "minipong/data/text.hpp"

namespace minipong::app {
namespace {

using game::Medal;

double levelSeconds(const game::World& world) {
    return world.secondsOf(world.progress.clock);
}

Medal medalOf(const game::World& world) {
    return world.progress.cleared ? medalFor(levelSeconds(world), *world.level()) : Medal::none;
}

std::string scoreLine(const game::World& world) {
    return isDuel(world.rules.mode) ? fmt::format(text::kMatchScore, world.score[1], world.score[0])
                                    : fmt::format(text::kScoreIs, text::grouped(world.score[0]));
}

std::string timeLine(const game::World& world) {
    const std::string time = text::clock(levelSeconds(world));
    return fmt::format(text::kMedalIn,
                       medalOf(world) == Medal::none ? text::kCleared : text::kMedals[medalOf(world)], time);
}

std::string duelTitle(const game::World& world) {
    const bool won = world.outcome == game::Outcome::won;
    if (hasTwoPeople(world.rules)) {
        return fmt::format(text::kWinnerIs, text::kPlayers.at(won ? 0 : 1));
    }
    return won ? text::kYouWin : fmt::format(text::kWinnerIs, text::kOpponents[world.rules.opponent]);
}

} // namespace

storage::Record resultOf(const game::World& world) {
    storage::Record result{.bestScore = isDuel(world.rules.mode) ? world.longestRally : world.score[0]};
    if (world.level() != nullptr) {
        result.levelsReached = std::min(world.levelIndex + (world.progress.cleared ? 2 : 1),
                                        static_cast<int>(world.levels.size()));
    }
    if (world.progress.cleared) {
        result.bestTimes[world.levelIndex] = {levelSeconds(world), medalOf(world)};
    }
    return result;
}

std::string progressLine(const game::World& world) {
    if (world.paddles.empty()) {
        return fmt::format(text::kBallCount, text::grouped(std::ssize(world.balls)));
    }
    return (playsLevels(world.rules)
                ? fmt::format(text::kLevelNumber, world.levelIndex + 1) + text::kSeparator
                : "") +
           scoreLine(world);
}

ui::Dialog levelClearDialog(const game::World& world, std::vector<ui::MenuItem> items) {
    const Medal medal = medalOf(world);
    std::vector lines{timeLine(world)};
    if (medal != Medal::gold) {
        const auto next = static_cast<Medal>(static_cast<int>(medal) + 1);
        lines.push_back(fmt::format(text::kNextMedal, text::kMedals[next],
                                    text::clock(secondsFor(next, *world.level()))));
    }
    lines.push_back(scoreLine(world));
    return makeDialog(text::kLevelClear, std::move(lines), std::move(items), medal);
}

ui::Dialog gameOverDialog(const game::World& world, const data::CustomTexts& texts, bool isNewBest,
                          std::vector<ui::MenuItem> items) {
    const bool won = world.outcome == game::Outcome::won;
    const bool duel = isDuel(world.rules.mode);
    const std::string usualTitle = won ? text::kYouWin : text::kGameOver;
    std::vector lines{scoreLine(world)};
    if (world.progress.cleared) {
        lines.push_back(timeLine(world));
    }
    if (isNewBest) {
        lines.emplace_back(duel ? text::kNewBestRally : text::kNewBest);
    }
    return makeDialog(
        text::orElse(won ? texts.victory : texts.ballLost, duel ? duelTitle(world) : usualTitle),
        std::move(lines), std::move(items), medalOf(world));
}

} // namespace minipong::app
