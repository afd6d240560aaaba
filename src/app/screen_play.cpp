#include "minipong/app/feedback.hpp"
#include "minipong/app/play_picture.hpp"
#include "minipong/app/player_controls.hpp"
#include "minipong/app/playthrough.hpp"
#include "minipong/app/results.hpp"
#include "minipong/app/screens.hpp"
#include "minipong/data/text.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/view/captions.hpp"
#include "minipong/view/overlay.hpp"
#include "minipong/view/widgets.hpp"

#include <utility>

namespace minipong::app {
namespace {

using data::Action;
using game::Outcome;
using ui::Command;

constexpr int kCountdownBeats = 3;
constexpr double kBeatSeconds = 0.4;
/// Effects have played out after this long.
constexpr double kSettleSeconds = 2;

int beatsLeft(double seconds) {
    return kCountdownBeats - static_cast<int>(seconds / kBeatSeconds);
}

class PlayScreen : public Screen {
public:
    PlayScreen(Context& context, GameChoice choice)
        : context_(&context), controls_(context), play_(context, std::move(choice)) {
        enter(State::playing);
    }

    PlayScreen(Context& context, storage::SavedGame saved, std::optional<GameChoice> insteadOf)
        : context_(&context), controls_(context), play_(context, std::move(saved)) {
        resume();
        if (insteadOf) {
            enter(State::paused);
            const auto startAnew = [this, choice = *std::move(insteadOf)] { restart(choice); };
            dialog_ = ui::makeDialog(text::kGameInProgress, {progressLine(now())},
                                     {{.label = text::kContinue, .activate = [this] { resume(); }},
                                      {.label = text::kNewGame, .activate = startAnew},
                                      quitItem()});
        }
    }

    void refresh() override {
        play_.followSettings();
        context_->devices.setPlayers(hasTwoPeople(now().rules) ? 2 : 1);
        context_->audio.playMusic(state_ == State::paused ? std::nullopt
                                                          : std::optional(data::Sound::playMusic));
    }

    void onSignal(const platform::Signal& signal) override {
        reloadsSeen_ = context_->configuration.reloads();
        const bool asksForPause = signal.action == Action::pause && !signal.repeat;
        const bool goesBack = signal.command == Command::back;
        if (isLive()) {
            if (asksForPause || signal.controllerLost || (goesBack && signal.key)) {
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

    void onPointer(const Pointer& pointer) override {
        reloadsSeen_ = context_->configuration.reloads();
        const bool pressed = pointer.kind == Pointer::Kind::pressed;
        if (dialog_) {
            context_->sound(pointer.actOn(dialog_->menu));
        } else if (pressed && hasCaptions() &&
                   captionButton(view::PageLayout(context_->canvas.size())).contains(pointer.onPage)) {
            pressCaptionButton();
        } else if (state_ == State::playing) {
            controls_.onPointer(pointer);
        }
    }

    void onFocusLost() override {
        if (isLive() && (!context_->autoplay || context_->window.isMinimised())) {
            pause();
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
        rewinding_ = state_ != State::paused && controls_.wantsRewind() && !hasTwoPeople(now().rules);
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
            if (stateSeconds_ >= kResultDelaySeconds && !dialog_ && !endsWithCaptions()) {
                dialog_ = resultDialog();
            }
            return before < kSettleSeconds;
        case State::paused:
            break;
        }
        return false;
    }

    void draw(const view::Page& page) override {
        const view::Moment moment = play_.game().moment();
        drawPlay(page.canvas(), context_->field, moment, *play_.choice().levels, context_->settings(),
                 context_->hints(), play_.bestBefore());
        if (context_->showsOverlay) {
            drawOverlay(page, moment, playCamera(page.canvas().size(), now(), page.look(), moment.fraction),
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
            drawDialog(page, *dialog_);
        }
    }

private:
    enum class State { playing, countdown, paused, result };

    const game::World& now() const { return play_.world(); }
    bool isLive() const { return state_ == State::playing || state_ == State::countdown; }

    /// The player may be in an editor, watching the field change, so no menu should cover it.
    bool isBeingEdited() const {
        return !context_->hasFocus || reloadsSeen_ != context_->configuration.reloads();
    }

    bool hasCaptions() const { return context_->settings().look.hud == data::HudStyle::captions; }
    bool endsWithCaptions() const { return hasCaptions() && now().outcome != Outcome::playing; }

    void enter(State state) {
        state_ = state;
        stateSeconds_ = 0;
        dialog_.reset();
        if (state == State::playing) {
            controls_.resume(now());
        } else {
            controls_.suspend();
        }
        refresh();
    }

    void restart(GameChoice choice) {
        play_.keep();
        play_ = Playthrough(*context_, std::move(choice));
        enter(State::playing);
    }

    void restartThisLevel() {
        restart({play_.choice().mode, play_.choice().levels, {now().levelIndex, play_.choice().span.last}});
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
        giveFeedback(*context_, now(), events, seconds, !context_->autoplay);
        if (now().outcome != Outcome::playing ||
            (now().progress.cleared && !wantsNextLevel_ && !context_->autoplay)) {
            play_.keep();
            enter(State::result);
        }
    }

    void countDown(double secondsBefore) {
        if (beatsLeft(stateSeconds_) <= 0) {
            enter(State::playing);
        } else if (secondsBefore == 0 || beatsLeft(stateSeconds_) != beatsLeft(secondsBefore)) {
            context_->sound(data::Sound::countdown);
        }
    }

    void pause() {
        play_.keep();
        enter(State::paused);
        dialog_ = ui::makeDialog(
            text::orElse(context_->settings().look.texts.pause, text::kPaused), {},
            {{.label = text::kResume, .activate = [this] { resume(); }},
             {.label = text::kRestart, .activate = [this] { restartThisLevel(); }},
             {.label = text::kOptions,
              .activate = [this] { context_->screens.push(optionsScreen(*context_)); }},
             {.label = text::kHelp, .activate = [this] { context_->screens.push(helpScreen(*context_)); }},
             quitItem()});
    }

    void resume() { enter(awaitsServe(now()) || now().paddles.empty() ? State::playing : State::countdown); }

    ui::Dialog resultDialog() {
        if (now().outcome == Outcome::playing) {
            const auto goOn = [this] {
                wantsNextLevel_ = true;
                enter(State::playing);
            };
            return levelClearDialog(now(), {{.label = text::kNextLevel, .activate = goOn}, quitItem()});
        }
        std::vector<ui::MenuItem> items{
            {.label = text::kPlayAgain, .activate = [this] { restart(play_.choice()); }},
            {.label = text::kWatchReplay,
             .activate = [this] { context_->screens.push(replayScreen(*context_, play_.replay())); }},
            quitItem()};
        if (now().outcome == Outcome::lost && now().levelIndex > play_.choice().span.first) {
            items.front().label = text::kStartOver;
            items.insert(items.begin(), {.label = fmt::format(text::kRetryLevel, now().levelIndex + 1),
                                         .activate = [this] { restartThisLevel(); }});
        }
        return gameOverDialog(now(), context_->settings().look.texts, play_.isNewBest(), std::move(items));
    }

    /// The tutorial's one button: it starts a game that is not running, and stops one that is.
    void pressCaptionButton() {
        const bool runs = now().outcome == Outcome::playing && !awaitsServe(now());
        if (runs || now().outcome != Outcome::playing) {
            restart(play_.choice());
        }
        if (!runs) {
            controls_.serve();
        }
    }

    ui::MenuItem quitItem() {
        return {.label = text::kQuitToTitle, .activate = [this] { context_->screens.pop(); }};
    }

    Context* context_;
    PlayerControls controls_;
    Playthrough play_;
    State state_ = State::playing;
    double stateSeconds_ = 0;
    std::optional<ui::Dialog> dialog_;
    bool wantsNextLevel_ = false;
    bool rewinding_ = false;
    int reloadsSeen_ = context_->configuration.reloads(); ///< When the player last did something here.
};

} // namespace

void startGame(Context& context, GameChoice choice) {
    context.mode = choice.mode;
    context.levels = choice.levels;
    context.screens.popToTitle();
    context.screens.push(std::make_unique<PlayScreen>(context, std::move(choice)));
}

void offerGame(Context& context, GameChoice choice) {
    std::optional<storage::SavedGame> saved = gameReplacedBy(context, choice);
    if (!saved) {
        startGame(context, std::move(choice));
        return;
    }
    context.mode = choice.mode;
    context.screens.popToTitle();
    context.screens.push(std::make_unique<PlayScreen>(context, *std::move(saved), std::move(choice)));
}

void resumeGame(Context& context, storage::SavedGame saved) {
    context.mode = saved.world.rules.mode;
    context.screens.popToTitle();
    context.screens.push(std::make_unique<PlayScreen>(context, std::move(saved), std::nullopt));
}

} // namespace minipong::app
