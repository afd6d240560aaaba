#include "minipong/game/run.hpp"

#include "minipong/play/play_screen.hpp"
#include "minipong/play/results.hpp"
#include "minipong/screens/gauntlet.hpp"
#include "minipong/screens/run_scenes.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/screens/top_ten_table.hpp"
#include "minipong/settings/perk_words.hpp"

namespace minipong::screens {
namespace {

using game::Choice;

storage::RuleSource rulesOfRun(app::Context& context, game::Mode mode, const game::RunRules& run) {
    storage::RuleSource source = context.configuration.ruleSource(mode);
    source.wanted.run = run;
    return source;
}

/// A run of the Gauntlet.
class RunScreen : public play::PlayScreen {
public:
    RunScreen(app::Context& context, const app::GameChoice& choice, const game::RunRules& rules)
        : PlayScreen(context, play::Playthrough(context, choice, rulesOfRun(context, choice.mode, rules))),
          before_(context.records.unlocks()) {}

    RunScreen(app::Context& context, storage::ResumedGame resumed)
        : PlayScreen(context, play::Playthrough(context, std::move(resumed))),
          before_(context.records.unlocks()) {
        resume();
    }

    void refresh() override {
        if (!followStartMode(context(), now().rules.mode)) {
            PlayScreen::refresh();
        }
    }

    void onSignal(const platform::Signal& signal) override {
        const bool isTab = signal.key && signal.key->place == SDL_SCANCODE_TAB && !signal.repeat;
        if (isTab && showsResult() && mayReroll()) {
            choose(Choice::reroll);
        } else {
            PlayScreen::onSignal(signal);
        }
    }

private:
    std::vector<gui::MenuItem> pauseItems() override {
        return {perksItem(),
                {.label = tr("New run"), .activate = [this] { startOver(); }},
                {.label = tr("Options"),
                 .activate = [this] { context().screens.push(optionsScreen(context(), &play().rules())); }},
                {.label = tr("How to play"),
                 .activate = [this] { context().screens.push(howToPlayScreen(context())); }}};
    }

    gui::Dialog levelClearDialog() override {
        const game::Run& run = now().run;
        if (!run.awaitsChoice()) {
            return PlayScreen::levelClearDialog();
        }
        const auto chooses = [this](const Text& label, Choice choice) {
            return gui::MenuItem{.label = label, .activate = [this, choice] { choose(choice); }};
        };
        std::vector<gui::MenuItem> items;
        items.reserve(game::kOffers);
        for (int offer = 0; offer < (run.offersCurse ? 2 : std::ssize(run.offers)); ++offer) {
            items.push_back(chooses({}, game::offerAt(offer)));
        }
        std::vector hints{app::Hints::leftAndRight(tr("Choose")), context().hints().accept(tr("Take"))};
        if (mayReroll()) {
            items.push_back(chooses(tr("New offers ({count} left)", run.rerolls), Choice::reroll));
            if (!context().devices.prefersPad()) {
                hints.push_back({Phrase("key", "Tab"), tr("New offers")});
            }
        }
        if (!run.offersCurse) {
            items.push_back(chooses(tr("Skip, and gain a reroll"), Choice::skip));
        }
        items.push_back(perksItem());
        hints.push_back(context().hints().back(tr("Save and leave")));
        return {choiceStage(now(), play().info().levels, std::move(hints)), std::move(items), false};
    }

    gui::Dialog gameOverDialog() override {
        const game::Mode mode = now().rules.mode;
        const storage::TopTen best = play().topTen();
        const storage::Time game = play().info().startedAt;
        const std::optional<int> rank = best.rankOf(game);
        const std::string code = codeOf(ticket(), now().rules.perkBook);
        const bool opensStep = context().records.unlocks().stepsOpen() > before_.stepsOpen();

        std::vector<gui::MenuItem> items{
            {.label = opensStep ? tr("On to step {number}", ticket().rules.step + 1) : tr("New run"),
             .activate =
                 [this, mode, step = openStepNear(ticket().rules.step + (opensStep ? 1 : 0))] {
                     startRun(context(), mode, newTicket(context(), mode, step));
                 }},
            {.label = tr("Same run again"),
             .activate = [this, mode] { startRun(context(), mode, ticket()); }},
            {.label = tr("Copy code"), .activate = [code] { SDL_SetClipboardText(code.c_str()); }},
            {.label = tr("Watch replay"),
             .activate = [this] { context().screens.push(replayScreen(context(), play().replay())); }}};
        if (rank) {
            items.push_back({.label = tr("Top ten"), .activate = [this, mode, best, game] {
                                 openOverResult(nameScreen(context(), mode, best, game));
                             }});
        }
        items.push_back(leaveItem());

        const settings::CustomTexts& texts = context().settings().look.texts;
        const std::array facts{
            labelOf(play().info().levels->course), play::scoreLine(now(), play().info().log),
            play().isNewBest() ? tr("A new best!")
                               : (rank ? tr("Place {number} in the top ten", *rank + 1) : Text())};
        return {resultStage({now(), play().info().levels,
                             now().outcome == game::Outcome::won
                                 ? orElse(texts.victory, tr("You ran the Gauntlet!"))
                                 : orElse(texts.ballLost, tr("The run is over")),
                             join(facts, kSeparator),
                             tr("A friend can play this run with the code {code}", code), newsOfFeats()}),
                std::move(items), now().outcome == game::Outcome::won};
    }

    Text leaveLabel() const override { return tr("Quit to title"); }

    void startOver() override {
        const game::Mode mode = now().rules.mode;
        startRun(context(), mode, newTicket(context(), mode, openStepNear(now().rules.run.step)));
    }

    gui::MenuItem perksItem() {
        return {.label = tr("Your perks"),
                .activate = [this] { context().screens.push(buildScreen(context(), now())); }};
    }

    /// A friend's code may have led beyond the open ones.
    int openStepNear(int step) const { return std::min(step, context().records.unlocks().stepsOpen()); }

    bool mayReroll() const { return !now().run.offers.empty() && now().run.rerolls > 0; }

    storage::RunTicket ticket() {
        const storage::Course course = play().info().levels->course;
        return {now().seed, now().rules.run,
                course.kind == storage::Course::Kind::dailyRun ? std::optional(course.number) : std::nullopt};
    }

    /// The perks that this run has opened.
    std::vector<Text> newsOfFeats() const {
        const auto isNew = [this](const std::string& feat) {
            const bool wasLocked =
                !before_.feats.contains(feat) || std::ranges::contains(now().rules.run.lockedFeats, feat);
            return wasLocked && context().records.unlocks().feats.contains(feat);
        };
        const std::vector<std::string> done = featsDone(now());
        std::vector<Text> opened;
        for (const game::Perk& perk : now().rules.perkBook->perks) {
            if (std::ranges::contains(done, perk.feat) && isNew(perk.feat)) {
                opened.push_back(settings::titleOf(perk));
            }
        }
        constexpr std::size_t kMostNamed = 6;
        if (opened.empty()) {
            return {};
        }
        return {opened.size() > kMostNamed ? trn("Your feats have opened {count} new perk",
                                                 "Your feats have opened {count} new perks", opened.size())
                                           : tr("Your feats have opened {perks}", join(opened, ", "))};
    }

    storage::Unlocks before_;
};

} // namespace

std::unique_ptr<app::Screen> runScreen(app::Context& context, const app::GameChoice& choice,
                                       const game::RunRules& rules) {
    return std::make_unique<RunScreen>(context, choice, rules);
}

std::unique_ptr<app::Screen> runScreen(app::Context& context, storage::ResumedGame resumed) {
    return std::make_unique<RunScreen>(context, std::move(resumed));
}

} // namespace minipong::screens
