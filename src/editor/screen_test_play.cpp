#include "minipong/app/guarding.hpp"
#include "minipong/base/text.hpp"
#include "minipong/editor/editor_screens.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/play/feedback.hpp"
#include "minipong/play/play_picture.hpp"
#include "minipong/play/player_controls.hpp"
#include "minipong/play/results.hpp"
#include "minipong/play/running_game.hpp"

namespace minipong::editor {
namespace {

class TestPlayScreen : public app::Screen {
public:
    TestPlayScreen(app::Context& context, const Document& document)
        : context_(&context), levels_{.set = document.set()}, index_(document.levelIndex()),
          controls_(context) {
        start();
    }

    void refresh() override { context_->audio.playMusic(settings::Sound::playMusic); }
    bool onEvent(const SDL_Event& event) override { return passDownToEditor(*context_, event); }
    void onLeave() override { controls_.suspend(); }
    const game::World* world() const override { return &game_->world(); }

    void onSignal(const platform::Signal& signal) override {
        if (dialog_ && app::isStoppedBy(guard_, signal, context_->settings().controls)) {
            return;
        }
        const bool isEscape = signal.key && signal.key->place == SDL_SCANCODE_ESCAPE;
        if (signal.action == settings::Action::pause && !isEscape) {
            if (!signal.repeat) {
                togglePause();
            }
        } else if (signal.command == platform::Command::back) {
            context_->screens.pop();
        } else if (signal.command && dialog_) {
            context_->sound(dialog_->menu.handle(*signal.command));
        } else if (signal.command == platform::Command::accept) {
            controls_.serve();
        }
    }

    void onPointer(const app::Pointer& pointer) override {
        if (!dialog_) {
            controls_.onPointer(pointer);
        } else if (!app::isStoppedBy(guard_, pointer)) {
            context_->sound(pointer.actOn(dialog_->menu));
        }
    }

    void onFocusLost() override {
        if (!dialog_) {
            togglePause();
            guard_.raise();
        }
    }

    bool advance(double seconds) override {
        const bool wasGuarded = guard_.isUp();
        guard_.advance(seconds);
        if (dialog_) {
            return wasGuarded;
        }
        const game::Events& events =
            game_->advance(seconds * context_->settings().gameSpeed, [this](const game::World& before) {
                return context_->autoplay ? game::Input{.autoplay = true} : controls_.take(before);
            });
        play::giveFeedback(*context_, *world(), events, seconds, !context_->autoplay);
        sinceEnd_ += isOver() ? seconds : 0;
        if (sinceEnd_ >= play::kResultDelaySeconds) {
            showResult();
            guard_.raise();
        }
        return true;
    }

    void draw(const gui::Page& page) override {
        // Esc leaves instead of pausing, and the hints must say so.
        settings::Controls controls = context_->settings().controls;
        std::erase_if(controls.keys[0][settings::Action::pause],
                      [](const settings::Key& key) { return key.place == SDL_SCANCODE_ESCAPE; });
        play::drawPlay(page.canvas(), context_->field, game_->frame(), levels_, context_->settings(),
                       app::Hints(controls, context_->devices.prefersPad()), 0);
        page.hint({32, 672}, {context_->hints().back().keys, text::editor::kEditorHint});
        if (dialog_) {
            page.veil(0.4);
            drawDialog(page, *dialog_, !guard_.isUp());
        }
    }

private:
    bool isOver() const { return world()->outcome != game::Outcome::playing; }

    void start() {
        game::Rules rules = context_->configuration.of(game::Mode::breakout).rules;
        rules.generated.rows = 0; // A generated wall would take the level's place.
        game_.emplace(game::createWorld(rules, context_->nextSeed(), levels_.set.levels, {index_, index_}));
        sinceEnd_ = 0;
        resume();
    }

    void resume() {
        dialog_.reset();
        guard_ = {};
        controls_.resume(*world());
    }

    void togglePause() {
        if (isOver()) {
            return;
        }
        if (dialog_) {
            resume();
            return;
        }
        controls_.suspend();
        dialog_ = gui::makeDialog(text::kPaused, {},
                                  {{.label = text::kResume, .activate = [this] { resume(); }}, backItem()});
    }

    void showResult() {
        const bool won = world()->outcome == game::Outcome::won;
        const double seconds = world()->secondsOf(world()->progress.clock);
        controls_.suspend();
        dialog_ = gui::makeDialog(won ? text::kLevelClear : text::kGameOver, {text::clock(seconds)},
                                  {backItem(), {.label = text::kPlayAgain, .activate = [this] { start(); }}},
                                  won ? medalFor(seconds, *world()->level()) : game::Medal::none);
    }

    gui::MenuItem backItem() {
        return {.label = text::editor::kBackToEditor, .activate = [this] { context_->screens.pop(); }};
    }

    app::Context* context_;
    storage::NamedSet levels_;
    int index_;
    play::PlayerControls controls_;
    std::optional<play::RunningGame> game_;
    std::optional<gui::Dialog> dialog_;
    gui::FireGuard guard_;
    double sinceEnd_ = 0; ///< Seconds.
};

} // namespace

std::unique_ptr<app::Screen> testPlayScreen(app::Context& context, const Document& document) {
    return std::make_unique<TestPlayScreen>(context, document);
}

} // namespace minipong::editor
