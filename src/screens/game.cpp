#include "minipong/play/play_screen.hpp"
#include "minipong/play/results.hpp"
#include "minipong/screens/campaign.hpp"
#include "minipong/screens/celebrations.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/screens/top_ten_table.hpp"

namespace minipong::screens {
namespace {

/// A game that counts: it is saved, and may set records.
class GameScreen : public play::PlayScreen {
public:
    GameScreen(app::Context& context, const app::GameChoice& choice)
        : PlayScreen(context,
                     play::Playthrough(context, choice, context.configuration.ruleSource(choice.mode))) {}

    /// For one that is played over another, which waits.
    GameScreen(app::Context& context, const app::GameChoice& choice, storage::RuleSource rules,
               Text leaveLabel)
        : PlayScreen(context, play::Playthrough(context, choice, std::move(rules))),
          leaveLabel_(std::move(leaveLabel)) {}

    GameScreen(app::Context& context, storage::ResumedGame resumed)
        : PlayScreen(context, play::Playthrough(context, std::move(resumed))) {
        resume();
    }

    void refresh() override {
        if (!followStartMode(context(), now().rules.mode)) {
            PlayScreen::refresh();
        }
    }

private:
    std::vector<gui::MenuItem> pauseItems() override {
        return {{.label = tr("Restart"), .activate = [this] { restartThisLevel(); }},
                {.label = tr("Options"),
                 .activate = [this] { context().screens.push(optionsScreen(context(), &play().rules())); }},
                {.label = tr("How to play"),
                 .activate = [this] { context().screens.push(howToPlayScreen(context())); }}};
    }

    gui::Dialog levelClearDialog() override {
        const std::vector<game::LevelSpan> worlds = storage::worldsOf(levels().set);
        const auto world = std::ranges::find(worlds, now().levelIndex, &game::LevelSpan::last);
        if (world != worlds.end() && levels().course.isInOrder()) {
            return worldClearDialog(static_cast<int>(world - worlds.begin()), *world);
        }
        return play::clearDialog(now(), play().info().log, {nextLevelItem(), retryItem(), leaveItem()});
    }

    gui::Dialog worldClearDialog(int world, game::LevelSpan span) {
        if (std::exchange(celebrated_, world) != world) {
            context().sound(settings::Sound::worldClear);
        }
        const storage::Progress progress = progressHere();
        const std::vector<storage::SharedSet> bonuses = levels().isCampaign()
                                                            ? bonusRoundsOf(context(), levels().set)
                                                            : std::vector<storage::SharedSet>{};
        const bool hasBonus = world < std::ssize(bonuses);
        std::vector items{nextLevelItem(), retryItem(), leaveItem()};
        items.front().label = tr("On to {world}", levels().set.chapterOf(span.last + 1)->name);
        if (hasBonus && progress.medalsToBonus(span) == 0) {
            const auto playBonus = [this, round = bonuses[world]] {
                openOverResult(std::make_unique<GameScreen>(
                    context(), app::GameChoice{now().rules.mode, round}, play().rules().sourceForRestart(),
                    tr("Back to the campaign")));
            };
            items.insert(items.begin() + 1, {.label = tr("Bonus round"), .activate = playBonus});
        }
        const Text last =
            play::timeLine(now(), play().info().log) + kSeparator + play::scoreLine(now(), play().info().log);
        return {worldClearScene({play().info().levels, progress, world, hasBonus, last}), std::move(items)};
    }

    gui::Dialog gameOverDialog() override {
        const storage::TopTen best = play().topTen();
        const storage::Time game = play().info().startedAt;
        const std::optional<int> rank = best.rankOf(game);
        const bool hasEnding = now().outcome == game::Outcome::won && now().levels.size() > 1 &&
                               now().lastLevel == now().levels.size() - 1;
        gui::Dialog dialog = hasEnding ? endingDialog(rank) : lastDialog();
        if (rank) {
            const std::string& name = best.placings()[*rank].player.name;
            dialog.setAside([mode = now().rules.mode, best, game](const gui::Page& page) {
                return topTenTable(page, mode, best, game);
            });
            dialog.prepend({.label = name.empty() ? tr("Enter your name") : tr("Not {name}?", name),
                            .activate = [this, best, game] {
                                openOverResult(nameScreen(context(), now().rules.mode, best, game));
                            }});
        }
        return dialog;
    }

    gui::Dialog lastDialog() {
        std::vector items{againItem(), replayItem(), leaveItem()};
        if (now().outcome == game::Outcome::lost && now().levelIndex > 0 &&
            !play().info().span.isOneLevel()) {
            items.front().label = tr("Start over");
            items.insert(items.begin(), {.label = tr("Try level {number} again", now().levelIndex + 1),
                                         .activate = [this] { restartThisLevel(); }});
        }
        if (levels().isCampaign() && !levels().course.isInOrder()) {
            items.insert(items.end() - 1, mapItem());
        }
        return play::finalDialog(now(), play().info().log, context().settings().look.texts,
                                 play().isNewBest(), std::move(items));
    }

    gui::Dialog endingDialog(std::optional<int> rank) {
        const storage::Progress progress = progressHere();
        std::vector items{againItem(), replayItem(), leaveItem()};
        if (levels().isCampaign()) {
            items.insert(items.begin(), mapItem());
        }
        const storage::SharedSet whole = levels().isCampaign() ? campaignOf(context()) : play().info().levels;
        const storage::SharedSet rush =
            whole && levels().course.isInOrder() && progress.isFinished() ? bossRushOf(whole) : nullptr;
        if (rush) {
            items.insert(items.begin(), {.label = labelOf(rush->course), .activate = [this, rush] {
                                             startGame(context(), {now().rules.mode, rush});
                                         }});
        }
        const std::array news{play().isNewBest() ? tr("A new best!") : Text(),
                              rank ? tr("Place {number} in the top ten", *rank + 1) : Text(),
                              rush ? tr("The boss rush is open") : Text()};
        return {endingScene({play().info().levels, progress,
                             orElse(context().settings().look.texts.victory, tr("You win!")),
                             totalsOf(now(), play().info()), join(news, kSeparator)}),
                std::move(items)};
    }

    Text leaveLabel() const override { return leaveLabel_; }

    const storage::NamedSet& levels() { return *play().info().levels; }

    storage::Progress progressHere() {
        return {context().records, levels().whole(), storage::variantOf(now().baseRules)};
    }

    gui::MenuItem againItem() {
        return {.label = tr("Play again"), .activate = [this] { startOver(); }};
    }

    gui::MenuItem mapItem() {
        return {.label = tr("Map"), .activate = [this] { openMap(context()); }};
    }

    gui::MenuItem replayItem() {
        return {.label = tr("Watch replay"),
                .activate = [this] { context().screens.push(replayScreen(context(), play().replay())); }};
    }

    gui::MenuItem retryItem() {
        return {.label = tr("Retry"), .activate = [this] {
                    const int level = now().levelIndex;
                    openOverResult(retryScreen(context(),
                                               {now().rules.mode, play().info().levels, {level, level}},
                                               play().rules().sourceForRestart(), [this] { nextLevel(); }));
                }};
    }

    void restartThisLevel() { restart({now().levelIndex, play().info().span.last}); }

    Text leaveLabel_ = tr("Quit to title");
    std::optional<int> celebrated_; ///< The last world whose fanfare has sounded.
};

} // namespace

std::unique_ptr<app::Screen> playScreen(app::Context& context, const app::GameChoice& choice) {
    return std::make_unique<GameScreen>(context, choice);
}

std::unique_ptr<app::Screen> playScreen(app::Context& context, storage::ResumedGame resumed) {
    return std::make_unique<GameScreen>(context, std::move(resumed));
}

} // namespace minipong::screens
