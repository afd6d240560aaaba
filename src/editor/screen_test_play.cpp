#include "minipong/editor/editor_screens.hpp"
#include "minipong/play/play_screen.hpp"

namespace minipong::editor {
namespace {

play::Playthrough practiceOf(app::Context& context, const Document& document) {
    const app::GameChoice choice{
        context.mode,
        std::make_shared<const storage::NamedSet>(storage::NamedSet{.set = document.set()}),
        {document.levelIndex(), document.levelIndex()}};
    storage::RuleSource rules = context.configuration.ruleSource(choice.mode);
    // Generated bricks would take the level's place.
    rules.wanted.generated.rows = 0;
    return {context, choice, std::move(rules), play::Occasion::practice};
}

class TestPlayScreen : public play::PlayScreen {
public:
    TestPlayScreen(app::Context& context, const Document& document)
        : PlayScreen(context, practiceOf(context, document)) {}

    bool onEvent(const SDL_Event& event) override { return passDownToEditor(context(), event); }

    /// Esc leaves at once, since a level is tried many times.
    void onSignal(const platform::Signal& signal) override {
        if (signal.command == platform::Command::back &&
            (!signal.key || signal.key->place == SDL_SCANCODE_ESCAPE)) {
            context().screens.pop();
        } else {
            PlayScreen::onSignal(signal);
        }
    }

private:
    std::vector<gui::MenuItem> pauseItems() override {
        return {{.label = tr("Restart"), .activate = [this] { startOver(); }}};
    }

    gui::Dialog gameOverDialog() override {
        const bool won = now().outcome == game::Outcome::won;
        const double seconds = now().secondsOf(now().progress.clock);
        return {won ? tr("Level clear") : tr("Game over"),
                {clockTime(seconds)},
                {leaveItem(), {.label = tr("Play again"), .activate = [this] { startOver(); }}},
                won ? medalFor(seconds, *now().level()) : game::Medal::none};
    }

    Text leaveLabel() const override { return tr("Back to the editor"); }

    std::vector<gui::Hint> sideHints() const override {
        std::vector<gui::Hint> hints = PlayScreen::sideHints();
        hints.back() = context().hints().back(tr("Editor"));
        return hints;
    }
};

} // namespace

std::unique_ptr<app::Screen> testPlayScreen(app::Context& context, const Document& document) {
    return std::make_unique<TestPlayScreen>(context, document);
}

} // namespace minipong::editor
