#include "minipong/app/guarding.hpp"
#include "minipong/base/text.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/gui/captions.hpp"
#include "minipong/gui/overlay.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/play/feedback.hpp"
#include "minipong/play/play_picture.hpp"
#include "minipong/play/player_controls.hpp"
#include "minipong/play/playthrough.hpp"
#include "minipong/play/results.hpp"
#include "minipong/screens/screens.hpp"

#include <utility>

namespace minipong::screens {
namespace {

using game::Outcome;
using platform::Command;
using settings::Action;

constexpr int kCountdownBeats = 3;
constexpr double kBeatSeconds = 0.4;
/// Effects have played out after this long.
constexpr double kSettleSeconds = 2;

bool staysStandard(const game::Rules& before, const game::Rules& after) {
    return storage::areStandard(after) && storage::variantOf(before) == storage::variantOf(after);
}

int beatsLeft(double seconds) {
    return kCountdownBeats - static_cast<int>(seconds / kBeatSeconds);
}

class PlayScreen : public app::Screen {
public:
    PlayScreen(app::Context& context, const app::GameChoice& choice)
        : context_(&context), controls_(context),
          play_(context, choice, context.configuration.ruleSource(choice.mode)) {
        enter(State::playing);
    }

    PlayScreen(app::Context& context, storage::ResumedGame resumed)
        : context_(&context), controls_(context), play_(context, std::move(resumed)) {
        resume();
    }

    void refresh() override {
        if (followStartMode(*context_, now().rules.mode)) {
            return;
        }
        context_->mode = now().rules.mode;
        play_.followSettings();
        if (state_ == State::asking) {
            askAboutEdits();
        }
        fitDevices();
    }

    void onSignal(const platform::Signal& signal) override {
        reloadsSeen_ = context_->configuration.reloads();
        if (!isLive() && app::isStoppedBy(guard_, signal, context_->settings().controls)) {
            return;
        }
        const bool asksForPause = signal.action == Action::pause && !signal.repeat;
        const bool goesBack = signal.command == Command::back;
        if (isLive()) {
            if (signal.controllerLost) {
                interrupt();
            } else if (asksForPause || (goesBack && signal.key)) {
                pause();
            } else if (state_ == State::playing) {
                controls_.onSignal(signal);
            }
        } else if (state_ == State::paused && (asksForPause || goesBack)) {
            resume();
        } else if (goesBack && (dialog_ || endsWithCaptions())) {
            context_->screens.pop();
        } else if (signal.command && dialog_) {
            context_->sound(dialog_->menu.handle(*signal.command));
        } else if (signal.command == Command::accept && endsWithCaptions()) {
            pressCaptionButton();
        }
    }

    void onPointer(const app::Pointer& pointer) override {
        reloadsSeen_ = context_->configuration.reloads();
        if (!isLive() && app::isStoppedBy(guard_, pointer)) {
            return;
        }
        const bool pressed = pointer.kind == app::Pointer::Kind::pressed;
        if (dialog_) {
            context_->sound(pointer.actOn(dialog_->menu));
        } else if (pressed && isLive() && isOnPauseButton(pointer)) {
            pause();
        } else if (pressed && hasCaptions() &&
                   captionButton(gui::PageLayout(context_->canvas.size())).contains(pointer.onPage)) {
            pressCaptionButton();
        } else if (state_ == State::playing) {
            controls_.onPointer(pointer);
        }
    }

    void onFocusLost() override {
        if (isLive() && (!context_->autoplay || context_->window.isMinimised())) {
            interrupt();
        }
    }

    void onLeave() override {
        play_.keep();
        context_->writer.wait();
        controls_.suspend();
    }

    const game::World* world() const override { return &now(); }

    bool advance(double seconds) override {
        const double before = std::exchange(stateSeconds_, stateSeconds_ + seconds);
        const bool wasGuarded = guard_.isUp();
        guard_.advance(seconds);
        rewinding_ = !isHalted() && controls_.wantsRewind() && !hasTwoPeople(now().rules);
        if (rewinding_) {
            if (play_.rewind(seconds) && state_ != State::playing) {
                enter(State::playing);
            }
            return true;
        }
        switch (state_) {
        case State::playing:
            play(seconds);
            return true;
        case State::countdown:
            countDown(before);
            return true;
        case State::result:
            play_.advanceEffects(seconds);
            if (stateSeconds_ >= play::kResultDelaySeconds && !dialog_ && !endsWithCaptions()) {
                dialog_ = resultDialog();
            }
            return before < kSettleSeconds || wasGuarded;
        case State::asking:
        case State::paused:
            break;
        }
        return wasGuarded;
    }

    void draw(const gui::Page& page) override {
        const render::Frame frame = play_.game().frame();
        play::drawPlay(page.canvas(), context_->field, frame, *play_.info().levels, context_->settings(),
                       context_->hints(), play_.bestBefore(), play_.standing());
        if (context_->showsOverlay) {
            drawOverlay(page, frame,
                        play::playCamera(page.canvas().size(), now(), page.look(), frame.fraction),
                        context_->frameSeconds);
        }
        if (rewinding_) {
            drawStatus(page, text::kRewinding);
        } else if (state_ == State::countdown) {
            drawCountdown(page, beatsLeft(stateSeconds_));
        } else if (state_ == State::paused && isBeingEdited()) {
            drawStatus(page, dialog_->title);
        } else if (dialog_) {
            page.veil(0.4);
            drawDialog(page, *dialog_, !guard_.isUp());
        }
    }

private:
    enum class State { playing, countdown, paused, asking, result };

    const game::World& now() const { return play_.world(); }
    bool isLive() const { return state_ == State::playing || state_ == State::countdown; }

    bool isHalted() const { return state_ == State::paused || state_ == State::asking; }

    /// The player may be in an editor, watching the field change, so no menu should cover it.
    bool isBeingEdited() const {
        return !context_->hasFocus || reloadsSeen_ != context_->configuration.reloads();
    }

    bool hasCaptions() const { return context_->settings().look.hud == settings::HudStyle::captions; }
    bool endsWithCaptions() const { return hasCaptions() && now().outcome != Outcome::playing; }

    bool isOnPauseButton(const app::Pointer& pointer) const {
        const std::optional<physics::Rect> button =
            captionPauseButton(gui::PageLayout(context_->canvas.size()), context_->settings().look);
        return hasCaptions() && button && button->contains(pointer.onPage);
    }

    void fitDevices() {
        context_->devices.setPlayers(hasTwoPeople(now().rules) ? 2 : 1);
        context_->audio.playMusic(isHalted() ? std::nullopt : std::optional(settings::Sound::playMusic));
    }

    void enter(State state) {
        state_ = state;
        stateSeconds_ = 0;
        dialog_.reset();
        guard_ = {};
        if (state == State::playing) {
            controls_.resume(now());
        } else {
            controls_.suspend();
        }
        fitDevices();
    }

    /// This game stays among the saved games, unless it is over.
    void restart(game::LevelSpan span) {
        play_.keep();
        play_ = play::Playthrough(*context_, {now().rules.mode, play_.info().levels, span},
                                  play_.rules().sourceForRestart());
        wantsNextLevel_ = false;
        enter(State::playing);
    }

    void restartThisLevel() { restart({now().levelIndex, play_.info().span.last}); }

    void startOver() {
        const game::LevelSpan span = play_.info().span;
        restart(span.isOneLevel() ? span : game::LevelSpan{});
    }

    void play(double seconds) {
        const game::Events& events = play_.advance(seconds, [this](const game::World& before) {
            game::Input input = controls_.take(before);
            if (context_->autoplay) {
                return game::Input{.ballChange = input.ballChange, .autoplay = true};
            }
            // Only the dialogue goes on to the next level, not a key that was meant for the gun.
            input.players[0].serve =
                before.progress.cleared ? std::exchange(wantsNextLevel_, false) : input.players[0].serve;
            return input;
        });
        play::giveFeedback(*context_, now(), events, seconds, !context_->autoplay);
        if (now().outcome != Outcome::playing ||
            (now().progress.cleared && !wantsNextLevel_ && !context_->autoplay)) {
            play_.keep();
            enter(State::result);
            guard_.raise(play::kResultDelaySeconds);
        }
    }

    void countDown(double secondsBefore) {
        if (beatsLeft(stateSeconds_) <= 0) {
            enter(State::playing);
        } else if (secondsBefore == 0 || beatsLeft(stateSeconds_) != beatsLeft(secondsBefore)) {
            context_->sound(settings::Sound::countdown);
        }
    }

    void pause() {
        play_.keep();
        enter(State::paused);
        dialog_ = gui::makeDialog(
            text::orElse(context_->settings().look.texts.pause, text::kPaused), {},
            {{.label = text::orElse(context_->settings().look.texts.continueGame, text::kResume),
              .activate = [this] { resume(); }},
             {.label = text::kRestart, .activate = [this] { restartThisLevel(); }},
             {.label = text::kOptions,
              .activate = [this] { context_->screens.push(optionsScreen(*context_, &play_.rules())); }},
             {.label = text::kHelp,
              .activate = [this] { context_->screens.push(howToPlayScreen(*context_)); }},
             quitItem()});
    }

    /// A pause that the player has not asked for.
    void interrupt() {
        pause();
        guard_.raise();
    }

    void resume() {
        if (!play_.rules().missedEdits().empty()) {
            enter(State::asking);
        } else {
            enter(awaitsServe(now()) || now().paddles.empty() ? State::playing : State::countdown);
        }
    }

    void askAboutEdits() {
        const play::RuleFollower& rules = play_.rules();
        if (rules.missedEdits().empty()) {
            resume();
            return;
        }
        const auto answer = [this](const char* label, bool apply) {
            return gui::MenuItem{.label = label, .activate = [this, apply] {
                                     play_.settleMissedEdits(apply);
                                     resume();
                                 }};
        };
        const bool costsRecords = !play_.standing().againstScore && !now().paddles.empty() &&
                                  !staysStandard(rules.source().wanted, rules.rulesWithMissedEdits());
        dialog_ = play::editsDialog(context_->configuration.file(), rules.missedEdits(),
                                    {answer(text::kKeepRules, false),
                                     answer(costsRecords ? text::kApplyAsCustom : text::kApplyEdits, true),
                                     quitItem()});
    }

    gui::Dialog resultDialog() {
        if (now().outcome == Outcome::playing) {
            const auto goOn = [this] {
                wantsNextLevel_ = true;
                enter(State::playing);
            };
            return play::levelClearDialog(now(), play_.info().log,
                                          {{.label = text::kNextLevel, .activate = goOn}, quitItem()});
        }
        std::vector<gui::MenuItem> items{
            {.label = text::kPlayAgain, .activate = [this] { startOver(); }},
            {.label = text::kWatchReplay,
             .activate = [this] { context_->screens.push(replayScreen(*context_, play_.replay())); }},
            quitItem()};
        if (now().outcome == Outcome::lost && now().levelIndex > 0 && !play_.info().span.isOneLevel()) {
            items.front().label = text::kStartOver;
            items.insert(items.begin(), {.label = fmt::format(text::kRetryLevel, now().levelIndex + 1),
                                         .activate = [this] { restartThisLevel(); }});
        }
        return play::gameOverDialog(now(), play_.info().log, context_->settings().look.texts,
                                    play_.isNewBest(), std::move(items));
    }

    /// The tutorial's one button: it starts a game that is not running, and stops one that is.
    void pressCaptionButton() {
        const bool runs = now().outcome == Outcome::playing && !awaitsServe(now());
        if (runs || now().outcome != Outcome::playing) {
            startOver();
        }
        if (!runs) {
            controls_.serve();
        }
    }

    gui::MenuItem quitItem() {
        return {.label = text::kQuitToTitle, .activate = [this] { context_->screens.pop(); }};
    }

    app::Context* context_;
    play::PlayerControls controls_;
    play::Playthrough play_;
    State state_ = State::playing;
    double stateSeconds_ = 0;
    std::optional<gui::Dialog> dialog_;
    gui::FireGuard guard_;
    bool wantsNextLevel_ = false;
    bool rewinding_ = false;
    int reloadsSeen_ = context_->configuration.reloads(); ///< When the player last did something here.
};

} // namespace

std::unique_ptr<app::Screen> playScreen(app::Context& context, const app::GameChoice& choice) {
    return std::make_unique<PlayScreen>(context, choice);
}

std::unique_ptr<app::Screen> playScreen(app::Context& context, storage::ResumedGame resumed) {
    return std::make_unique<PlayScreen>(context, std::move(resumed));
}

} // namespace minipong::screens
