#include "minipong/play/results.hpp"

#include "minipong/base/text.hpp"
#include "minipong/base/utf8.hpp"
#include "minipong/gui/readouts.hpp"
#include "minipong/settings/labels.hpp"

#include <span>

namespace minipong::play {
namespace {

using game::Medal;

double levelSeconds(const game::World& world) {
    return world.secondsOf(world.progress.clock);
}

/// It is played for points until its time runs out.
bool isTimed(const game::World& world) {
    return world.level() != nullptr && world.level()->rules.timeLimit;
}

constexpr EnumArray<storage::Assist, Phrase> kAssists{{Phrase("Autoplay"), Phrase("Changed rules"),
                                                       Phrase("Mixed difficulty"), Phrase("Slowed time"),
                                                       Phrase("Rewind used"), Phrase("Marked in 1.0")}};

Text scoreLine(game::Mode mode, const std::vector<std::int64_t>& scores) {
    return mode->hasRivals ? gui::matchScore(mode, scores) : tr("Score {score}", grouped(scores.front()));
}

Text marked(const Text& result, std::optional<storage::Assist> assist) {
    return assist ? result + kSeparator + tr("custom") : result;
}

Text progressLine(game::Mode mode, std::optional<int> level, const std::vector<std::int64_t>& scores,
                  std::size_t balls) {
    if (!mode->hasPlayers()) {
        return trn("{count} ball", "{count} balls", balls);
    }
    return join(std::array{level ? tr("Level {number}", *level + 1) : Text(), scoreLine(mode, scores)},
                kSeparator);
}

template <typename Enum>
Text labelFor(const std::string& name, std::span<const Phrase> labels) {
    const auto* found = std::ranges::find(kNames<Enum>, name);
    return found == kNames<Enum>.end() ? Text(name) : labels[found - kNames<Enum>.begin()];
}

/// The time, and what the next medal takes.
std::vector<Text> medalLines(const game::World& world, const storage::PlayLog& log) {
    const Medal medal = medalOf(world);
    std::vector lines{timeLine(world, log)};
    if (const std::optional<storage::Assist> assist = log.againstLevel(world.levelIndex)) {
        lines.push_back(tr("{reason}, so it is listed apart", labelOf(*assist)));
    } else if (medal != Medal::gold && !isTimed(world)) {
        const auto next = static_cast<Medal>(static_cast<int>(medal) + 1);
        lines.push_back(
            tr("{medal} at {time}", settings::labelOf(next), clockTime(secondsFor(next, *world.level()))));
    }
    return lines;
}

Text resultTitle(const game::World& world) {
    const bool won = world.outcome == game::Outcome::won;
    if (world.rules.mode->hasRivals && (!won || peopleIn(world.rules) > 1)) {
        return tr("{player} wins", gui::nameOfSeat(world.rules, world.winner));
    }
    if (won && isTimed(world)) {
        return world.bricks.required == 0 ? tr("All cleared!") : tr("Time is up");
    }
    return won ? tr("You win!") : tr("Game over");
}

} // namespace

Text progressLine(const game::World& world) {
    return progressLine(world.rules.mode,
                        playsLevels(world.rules) ? std::optional(world.levelIndex) : std::nullopt,
                        scoresOf(world), world.balls.size());
}

Text progressLine(const storage::SaveSummary& game) {
    return progressLine(game.mode, game.setTitle.empty() ? std::nullopt : std::optional(game.level),
                        game.scores, game.balls);
}

Text variantLabel(game::Mode mode, const std::string& variant) {
    return mode->hasRivals ? labelFor<game::Opponent>(variant, settings::opponentLabels())
                           : labelFor<game::Difficulty>(variant, settings::difficultyLabels());
}

Text labelOf(storage::Assist assist) {
    return kAssists[assist];
}

Text bestLine(game::Mode mode, std::int64_t best) {
    return mode->best == game::Best::rally ? tr("Longest rally {rally}", grouped(best))
                                           : tr("Best {score}", grouped(best));
}

Medal medalOf(const game::World& world) {
    return world.progress.cleared && !isTimed(world) ? medalFor(levelSeconds(world), *world.level())
                                                     : Medal::none;
}

Text scoreLine(const game::World& world, const storage::PlayLog& log) {
    // A match is won or lost whatever the records make of it.
    return marked(scoreLine(world.rules.mode, scoresOf(world)),
                  world.rules.mode->hasRivals ? std::nullopt : log.againstScore());
}

Text timeLine(const game::World& world, const storage::PlayLog& log) {
    const Text time = clockTime(levelSeconds(world));
    const Medal medal = medalOf(world);
    return marked(medal == Medal::none ? tr("Cleared in {time}", time)
                                       : tr("{medal} in {time}", settings::labelOf(medal), time),
                  log.againstLevel(world.levelIndex));
}

gui::Dialog clearDialog(const game::World& world, const storage::PlayLog& log,
                        std::vector<gui::MenuItem> items) {
    std::vector<Text> lines = medalLines(world, log);
    lines.push_back(scoreLine(world, log));
    return {tr("Level clear"), std::move(lines), std::move(items), medalOf(world)};
}

gui::Dialog retryDialog(const game::World& world, const storage::PlayLog& log,
                        std::vector<gui::MenuItem> items) {
    if (!world.progress.cleared) {
        return {tr("Not this time"), {tr("Your game goes on as it stood.")}, std::move(items)};
    }
    return {tr("Level clear"), medalLines(world, log), std::move(items), medalOf(world)};
}

gui::Dialog finalDialog(const game::World& world, const storage::PlayLog& log,
                        const settings::CustomTexts& texts, bool isNewBest,
                        std::vector<gui::MenuItem> items) {
    const bool won = world.outcome == game::Outcome::won;
    std::vector lines{scoreLine(world, log)};
    if (world.progress.cleared && !isTimed(world)) {
        lines.push_back(timeLine(world, log));
    }
    if (isNewBest) {
        lines.emplace_back(world.rules.mode->best == game::Best::rally ? tr("Your longest rally yet!")
                                                                       : tr("A new best!"));
    }
    return {orElse(won ? texts.victory : texts.ballLost, resultTitle(world)), std::move(lines),
            std::move(items), medalOf(world)};
}

gui::Dialog editsDialog(const Path& file, const std::vector<settings::RuleEdit>& edits,
                        std::vector<gui::MenuItem> items) {
    constexpr std::size_t kMaxShown = 4;
    std::vector lines{tr("since this game was saved")};
    for (const settings::RuleEdit& edit : std::span(edits).first(std::min(edits.size(), kMaxShown))) {
        lines.push_back(tr("{key}:  {before}  →  {after}", edit.path, orElse(edit.before, tr("none")),
                           orElse(edit.after, tr("none"))));
    }
    if (edits.size() > kMaxShown) {
        lines.push_back(tr("… and {others} more", edits.size() - kMaxShown));
    }
    return {tr("{file} has changed", asUtf8(file.filename().string())), std::move(lines), std::move(items)};
}

} // namespace minipong::play
