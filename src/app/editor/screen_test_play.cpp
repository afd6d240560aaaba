#include "minipong/app/editor/editor_screens.hpp"
#include "minipong/app/feedback.hpp"
#include "minipong/app/guarding.hpp"
#include "minipong/app/play_picture.hpp"
#include "minipong/app/player_controls.hpp"
#include "minipong/app/results.hpp"
#include "minipong/app/running_game.hpp"
#include "minipong/data/text.hpp"
#include "minipong/view/widgets.hpp"

namespace minipong::app {
namespace {

class TestPlayScreen : public Screen {
public:
    TestPlayScreen(Context& context, const ui::Document& document)
        : context_(&context), levels_{.set = document.set()}, index_(document.levelIndex()),
          controls_(context) {
        start();
    }

    void refresh() override { context_->audio.playMusic(data::Sound::playMusic); }
    bool onEvent(const SDL_Event& event) override { return passDownToEditor(*context_, event); }
    void onLeave() override { controls_.suspend(); }
    const game::World* world() const override { return &game_->world(); }

    void onSignal(const platform::Signal& signal) override {
        if (dialog_ && isStoppedBy(guard_, signal, context_->settings().controls)) {
            return;
        }
        const bool isEscape = signal.key && signal.key->place == SDL_SCANCODE_ESCAPE;
        if (signal.action == data::Action::pause && !isEscape) {
            if (!signal.repeat) {
                togglePause();
            }
        } else if (signal.command == ui::Command::back) {
            context_->screens.pop();
        } else if (signal.command && dialog_) {
            context_->sound(dialog_->menu.handle(*signal.command));
        } else if (signal.command == ui::Command::accept) {
            controls_.serve();
        }
    }

    void onPointer(const Pointer& pointer) override {
        if (!dialog_) {
            controls_.onPointer(pointer);
        } else if (!isStoppedBy(guard_, pointer)) {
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
        giveFeedback(*context_, *world(), events, seconds, !context_->autoplay);
        sinceEnd_ += isOver() ? seconds : 0;
        if (sinceEnd_ >= kResultDelaySeconds) {
            showResult();
            guard_.raise();
        }
        return true;
    }

    void draw(const view::Page& page) override {
        // Esc leaves instead of pausing, and the hints must say so.
        data::Controls controls = context_->settings().controls;
        std::erase_if(controls.keys[0][data::Action::pause],
                      [](const data::Key& key) { return key.place == SDL_SCANCODE_ESCAPE; });
        drawPlay(page.canvas(), context_->field, game_->moment(), levels_, context_->settings(),
                 Hints(controls, context_->devices.prefersPad()), 0);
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
        rules.wall.rows = 0; // A generated wall would take the level's place.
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
        dialog_ = ui::makeDialog(text::kPaused, {},
                                 {{.label = text::kResume, .activate = [this] { resume(); }}, backItem()});
    }

    void showResult() {
        const bool won = world()->outcome == game::Outcome::won;
        const double seconds = world()->secondsOf(world()->progress.clock);
        controls_.suspend();
        dialog_ = ui::makeDialog(won ? text::kLevelClear : text::kGameOver, {text::clock(seconds)},
                                 {backItem(), {.label = text::kPlayAgain, .activate = [this] { start(); }}},
                                 won ? medalFor(seconds, *world()->level()) : game::Medal::none);
    }

    ui::MenuItem backItem() {
        return {.label = text::editor::kBackToEditor, .activate = [this] { context_->screens.pop(); }};
    }

    Context* context_;
    NamedSet levels_;
    int index_;
    PlayerControls controls_;
    std::optional<RunningGame> game_;
    std::optional<ui::Dialog> dialog_;
    ui::FireGuard guard_;
    double sinceEnd_ = 0; ///< Seconds.
};

} // namespace

std::unique_ptr<Screen> testPlayScreen(Context& context, const ui::Document& document) {
    return std::make_unique<TestPlayScreen>(context, document);
}

} // namespace minipong::app
