#include "minipong/play/results.hpp"

#include "minipong/base/text.hpp"
#include "minipong/settings/labels.hpp"

#include <span>

namespace minipong::play {
namespace {

using game::Medal;

double levelSeconds(const game::World& world) {
    return world.secondsOf(world.progress.clock);
}

Medal medalOf(const game::World& world) {
    return world.progress.cleared ? medalFor(levelSeconds(world), *world.level()) : Medal::none;
}

std::string scoreLine(game::Mode mode, const std::array<std::int64_t, 2>& score) {
    return isDuel(mode) ? fmt::format(text::kMatchScore, score[1], score[0])
                        : fmt::format(text::kScoreIs, text::grouped(score[0]));
}

std::string marked(const std::string& result, std::optional<storage::Assist> assist) {
    return assist ? fmt::format(text::kCustomResult, result) : result;
}

std::string scoreLine(const game::World& world, const storage::PlayLog& log) {
    // A match is won or lost whatever the records make of it.
    return marked(scoreLine(world.rules.mode, world.score),
                  isDuel(world.rules.mode) ? std::nullopt : log.againstScore());
}

std::string timeLine(const game::World& world, const storage::PlayLog& log) {
    const std::string time = text::clock(levelSeconds(world));
    return marked(fmt::format(text::kMedalIn,
                              medalOf(world) == Medal::none ? text::kCleared : text::kMedals[medalOf(world)],
                              time),
                  log.againstLevel(world.levelIndex));
}

std::string progressLine(game::Mode mode, std::optional<int> level, const std::array<std::int64_t, 2>& score,
                         std::size_t balls) {
    if (mode == game::Mode::sandbox) {
        return fmt::format(text::kBallCount, text::grouped(static_cast<std::int64_t>(balls)));
    }
    return (level ? fmt::format(text::kLevelNumber, *level + 1) + text::kSeparator : "") +
           scoreLine(mode, score);
}

template <typename Enum>
std::string labelFor(const std::string& name, const text::TextFor<Enum>& labels) {
    const auto* found = std::ranges::find(kNames<Enum>, name);
    return found == kNames<Enum>.end() ? name : labels.values.at(found - kNames<Enum>.begin());
}

std::string duelTitle(const game::World& world) {
    const bool won = world.outcome == game::Outcome::won;
    if (hasTwoPeople(world.rules)) {
        return fmt::format(text::kWinnerIs, text::kPlayers.at(won ? 0 : 1));
    }
    return won ? text::kYouWin : fmt::format(text::kWinnerIs, text::kOpponents[world.rules.opponent]);
}

} // namespace

std::string progressLine(const game::World& world) {
    return progressLine(world.rules.mode,
                        playsLevels(world.rules) ? std::optional(world.levelIndex) : std::nullopt,
                        world.score, world.balls.size());
}

std::string progressLine(const storage::SaveSummary& game) {
    return progressLine(game.mode, game.setTitle.empty() ? std::nullopt : std::optional(game.level),
                        game.score, game.balls);
}

std::string variantLabel(game::Mode mode, const std::string& variant) {
    return isDuel(mode) ? labelFor(variant, text::kOpponents) : labelFor(variant, text::kDifficulties);
}

const char* labelOf(storage::Assist assist) {
    static_assert(text::kAssists.size() == kNames<storage::Assist>.size());
    return text::kAssists.at(static_cast<std::size_t>(assist));
}

gui::Dialog levelClearDialog(const game::World& world, const storage::PlayLog& log,
                             std::vector<gui::MenuItem> items) {
    const Medal medal = medalOf(world);
    std::vector lines{timeLine(world, log)};
    if (const std::optional<storage::Assist> assist = log.againstLevel(world.levelIndex)) {
        lines.push_back(fmt::format(text::kListedApart, labelOf(*assist)));
    } else if (medal != Medal::gold) {
        const auto next = static_cast<Medal>(static_cast<int>(medal) + 1);
        lines.push_back(fmt::format(text::kNextMedal, text::kMedals[next],
                                    text::clock(secondsFor(next, *world.level()))));
    }
    lines.push_back(scoreLine(world, log));
    return makeDialog(text::kLevelClear, std::move(lines), std::move(items), medal);
}

gui::Dialog gameOverDialog(const game::World& world, const storage::PlayLog& log,
                           const settings::CustomTexts& texts, bool isNewBest,
                           std::vector<gui::MenuItem> items) {
    const bool won = world.outcome == game::Outcome::won;
    const bool duel = isDuel(world.rules.mode);
    const std::string usualTitle = won ? text::kYouWin : text::kGameOver;
    std::vector lines{scoreLine(world, log)};
    if (world.progress.cleared) {
        lines.push_back(timeLine(world, log));
    }
    if (isNewBest) {
        lines.emplace_back(duel ? text::kNewBestRally : text::kNewBest);
    }
    return makeDialog(
        text::orElse(won ? texts.victory : texts.ballLost, duel ? duelTitle(world) : usualTitle),
        std::move(lines), std::move(items), medalOf(world));
}

gui::Dialog editsDialog(const Path& file, const std::vector<settings::RuleEdit>& edits,
                        std::vector<gui::MenuItem> items) {
    constexpr std::size_t kMaxShown = 4;
    std::vector<std::string> lines{text::kSinceSaved};
    for (const settings::RuleEdit& edit : std::span(edits).first(std::min(edits.size(), kMaxShown))) {
        lines.push_back(fmt::format(text::kRuleEdit, edit.path, text::orElse(edit.before, text::kNoValue),
                                    text::orElse(edit.after, text::kNoValue)));
    }
    if (edits.size() > kMaxShown) {
        lines.push_back(fmt::format(text::kMoreProblems, edits.size() - kMaxShown));
    }
    return makeDialog(fmt::format(text::kSettingsChanged, asUtf8(file.filename().string())), std::move(lines),
                      std::move(items));
}

} // namespace minipong::play
