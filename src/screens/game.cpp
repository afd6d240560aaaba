#include "minipong/play/play_screen.hpp"
#include "minipong/play/results.hpp"
#include "minipong/screens/screens.hpp"

namespace minipong::screens {
namespace {

/// A game that counts: it is saved, and may set records.
class GameScreen : public play::PlayScreen {
public:
    GameScreen(app::Context& context, const app::GameChoice& choice)
        : PlayScreen(context,
                     play::Playthrough(context, choice, context.configuration.ruleSource(choice.mode))) {}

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

    gui::Dialog gameOverDialog() override {
        std::vector<gui::MenuItem> items{
            {.label = tr("Play again"), .activate = [this] { startOver(); }},
            {.label = tr("Watch replay"),
             .activate = [this] { context().screens.push(replayScreen(context(), play().replay())); }},
            leaveItem()};
        if (now().outcome == game::Outcome::lost && now().levelIndex > 0 &&
            !play().info().span.isOneLevel()) {
            items.front().label = tr("Start over");
            items.insert(items.begin(), {.label = tr("Try level {number} again", now().levelIndex + 1),
                                         .activate = [this] { restartThisLevel(); }});
        }
        return play::finalDialog(now(), play().info().log, context().settings().look.texts,
                                 play().isNewBest(), std::move(items));
    }

    Text leaveLabel() const override { return tr("Quit to title"); }

    void restartThisLevel() { restart({now().levelIndex, play().info().span.last}); }
};

} // namespace

std::unique_ptr<app::Screen> playScreen(app::Context& context, const app::GameChoice& choice) {
    return std::make_unique<GameScreen>(context, choice);
}

std::unique_ptr<app::Screen> playScreen(app::Context& context, storage::ResumedGame resumed) {
    return std::make_unique<GameScreen>(context, std::move(resumed));
}

} // namespace minipong::screens
