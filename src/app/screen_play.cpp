#include "minipong/app/play_picture.hpp"
#include "minipong/app/player_controls.hpp"
#include "minipong/app/results.hpp"
#include "minipong/app/running_game.hpp"
#include "minipong/app/screens.hpp"
#include "minipong/data/text.hpp"
#include "minipong/game/computer.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/view/captions.hpp"
#include "minipong/view/overlay.hpp"
#include "minipong/view/widgets.hpp"

#include <utility>

namespace minipong::app {
namespace {

using data::Action;
using game::EventKind;

constexpr int kCountdownBeats = 3;
constexpr double kBeatSeconds = 0.4;
/// A result comes up after this long, so that the last moment is seen and a held key does not dismiss it.
constexpr double kResultDelaySeconds = 0.7;
/// Effects have played out after this long.
constexpr double kSettleSeconds = 2;

class PlayScreen : public Screen {
public:
    PlayScreen(Context& context, GameChoice choice)
        : context_(&context), choice_(std::move(choice)), controls_(context) {
        start(choice_.span);
    }

    void refresh() override {
        const bool twoPeople = isDuel(choice_.mode) && now().rules.opponent == game::Opponent::human;
        context_->devices.setPlayers(twoPeople ? 2 : 1);
        context_->audio.playMusic(state_ == State::paused ? std::nullopt
                                                          : std::optional(data::Sound::playMusic));
    }

    void onSignal(const platform::Signal& signal) override {
        if (signal.action == Action::moreBalls || signal.action == Action::fewerBalls) {
            controls_.changeBalls(state_ != State::playing ? 0
                                                           : (signal.action == Action::moreBalls ? 1 : -1));
        }
        const bool asksForPause = signal.action == Action::pause && !signal.repeat;
        const bool goesBack = signal.command == ui::Command::back;
        if (state_ == State::playing || state_ == State::countdown) {
            if (asksForPause || signal.controllerLost || (goesBack && signal.key)) {
                pause();
            } else if (signal.command == ui::Command::accept && state_ == State::playing) {
                controls_.serve();
            }
        } else if (state_ == State::paused && (asksForPause || goesBack)) {
            resume();
        } else if (goesBack && dialog_) {
            context_->screens.pop();
        } else if (signal.command && dialog_) {
            context_->sound(dialog_->menu.handle(*signal.command));
        } else if (signal.command == ui::Command::accept && endsWithCaptions()) {
            pressCaptionButton();
        } else if (goesBack && endsWithCaptions()) {
            context_->screens.pop();
        }
    }

    void onPointer(const Pointer& pointer) override {
        const bool pressed = pointer.kind == Pointer::Kind::pressed;
        if (dialog_) {
            context_->sound(pressed ? dialog_->menu.click(pointer.onPage)
                                    : dialog_->menu.hover(pointer.onPage));
        } else if (pressed && hasCaptions() &&
                   captionButton(view::PageLayout(context_->canvas.size())).contains(pointer.onPage)) {
            pressCaptionButton();
        } else if (state_ == State::playing) {
            controls_.onPointer(pointer);
        }
    }

    void onFocusLost() override {
        if ((state_ == State::playing || state_ == State::countdown) &&
            (!context_->autoplay || context_->window.isMinimised())) {
            pause();
        }
    }

    const game::World* world() const override { return &now(); }

    void onLeave() override {
        submitResult();
        controls_.suspend();
    }

    bool advance(double seconds) override {
        const double before = stateSeconds_;
        stateSeconds_ += seconds;
        switch (state_) {
        case State::playing:
            play(seconds);
            return true;
        case State::countdown:
            countDown(before);
            return true;
        case State::result:
            game_->advanceEffects(seconds);
            if (stateSeconds_ >= kResultDelaySeconds && !dialog_ && !endsWithCaptions()) {
                showResult();
            }
            return before < kSettleSeconds;
        case State::paused:
            break;
        }
        return false;
    }

    void draw(const view::Page& page) override {
        const view::Moment moment = game_->moment();
        drawPlay(page.canvas(), context_->field, moment, *choice_.levels, context_->settings(),
                 context_->hints(), bestBefore_);
        if (context_->showsOverlay) {
            drawOverlay({page.canvas(), page.look()}, moment,
                        playCamera(page.canvas().size(), now(), page.look(), moment.fraction));
            page.text(
                {ui::kPageSize.x / 2, page.layout().window().bottom() - 17},
                fmt::format(text::kFrameTime, context_->frameSeconds * 1000, now().tick, now().balls.size()),
                page.note().centred());
        }
        if (state_ == State::countdown) {
            page.text(
                ui::kPageSize / 2, std::to_string(beatsLeft(stateSeconds_)),
                view::TextStyle{120, view::Weight::black, view::faded(page.look().text, 0.7)}.centred());
        }
        if (dialog_) {
            page.veil(0.4);
            drawDialog(page, *dialog_);
        }
    }

private:
    enum class State { playing, countdown, paused, result };

    const game::World& now() const { return game_->world(); }
    bool hasCaptions() const { return context_->settings().look.hud == data::HudStyle::captions; }
    bool endsWithCaptions() const { return hasCaptions() && now().outcome != game::Outcome::playing; }
    static int beatsLeft(double seconds) {
        return kCountdownBeats - static_cast<int>(seconds / kBeatSeconds);
    }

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

    void start(game::LevelSpan span) {
        const data::Settings& settings = context_->settings();
        game_.emplace(
            createWorld({choice_.mode, choice_.levels, span}, settings.rules, context_->nextSeed()));
        board_ = boardFor(settings, choice_.levels->id);
        bestBefore_ = context_->records.of(board_).bestScore;
        longestRally_ = 0;
        enter(State::playing);
    }

    void restart(game::LevelSpan span) {
        submitResult();
        start(span);
    }

    void play(double seconds) {
        const double speed = context_->settings().gameSpeed;
        board_.standard = board_.standard && speed >= 1;
        const game::Events& events = game_->advance(seconds * speed, [this](const game::World& before) {
            const game::Input typed = controls_.take(before);
            game::Input input = context_->autoplay ? autoplayInput(before) : typed;
            input.ballChange = typed.ballChange;
            // Only the dialogue goes on to the next level, not a key that was meant for the gun.
            if (before.progress.cleared && !context_->autoplay) {
                input = {};
                input.players[0].serve = std::exchange(wantsNextLevel_, false);
            }
            longestRally_ = std::max(longestRally_, before.rally);
            return input;
        });
        giveFeedback(events, seconds);
        if (now().outcome != game::Outcome::playing ||
            (now().progress.cleared && !wantsNextLevel_ && !context_->autoplay)) {
            submitResult();
            enter(State::result);
        }
    }

    void giveFeedback(const game::Events& events, double seconds) {
        const double turn = playCamera(context_->canvas.size(), now(), context_->settings().look).degrees;
        for (const ui::Cue& cue : director_.cuesFor(now(), events, seconds, turn)) {
            context_->audio.play(cue);
        }
        for (const game::Event& event : events) {
            if (event.kind == EventKind::paddleHit) {
                context_->devices.rumble(event.subject, 0.25, 0.05);
            } else if (event.kind == EventKind::lifeLost || event.kind == EventKind::goal) {
                context_->devices.rumble(event.kind == EventKind::goal ? 1 - event.subject : 0, 0.7, 0.25);
            }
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
        enter(State::paused);
        dialog_ = ui::makeDialog(
            text::orElse(context_->settings().look.texts.pause, text::kPaused), {},
            {{.label = text::kResume, .activate = [this] { resume(); }},
             {.label = text::kRestart, .activate = [this] { restart(fromThisLevel()); }},
             {.label = text::kOptions,
              .activate = [this] { context_->screens.push(optionsScreen(*context_)); }},
             {.label = text::kHelp, .activate = [this] { context_->screens.push(helpScreen(*context_)); }},
             quitItem()});
    }

    void resume() { enter(awaitsServe(now()) || now().paddles.empty() ? State::playing : State::countdown); }

    void showResult() {
        if (now().outcome == game::Outcome::playing) {
            const auto goOn = [this] {
                wantsNextLevel_ = true;
                enter(State::playing);
            };
            dialog_ = levelClearDialog(now(), {{.label = text::kNextLevel, .activate = goOn}, quitItem()});
            return;
        }
        std::vector<ui::MenuItem> items{
            {.label = text::kPlayAgain, .activate = [this] { restart(choice_.span); }}, quitItem()};
        if (now().outcome == game::Outcome::lost && now().levelIndex > choice_.span.first) {
            items.front().label = text::kStartOver;
            items.insert(items.begin(), {.label = fmt::format(text::kRetryLevel, now().levelIndex + 1),
                                         .activate = [this] { restart(fromThisLevel()); }});
        }
        const bool isNewBest = !context_->autoplay && resultOf(now(), longestRally_).bestScore > bestBefore_;
        dialog_ = gameOverDialog(now(), context_->settings().look.texts, isNewBest, std::move(items));
    }

    /// The tutorial's one button: it starts a game that is not running, and stops one that is.
    void pressCaptionButton() {
        const bool runs = now().outcome == game::Outcome::playing && !awaitsServe(now());
        if (runs || now().outcome != game::Outcome::playing) {
            restart(choice_.span);
        }
        if (!runs) {
            controls_.serve();
        }
    }

    ui::MenuItem quitItem() {
        return {.label = text::kQuitToTitle, .activate = [this] { context_->screens.pop(); }};
    }

    game::LevelSpan fromThisLevel() const { return {now().levelIndex, choice_.span.last}; }

    void submitResult() {
        if (!context_->autoplay && !now().paddles.empty() && now().returns + now().streak > 0) {
            data::Problems problems;
            context_->records.submit(board_, resultOf(now(), longestRally_), problems);
            context_->notices.add(problems);
        }
    }

    Context* context_;
    GameChoice choice_;
    PlayerControls controls_;
    std::optional<RunningGame> game_;
    ui::CueDirector director_;
    State state_ = State::playing;
    double stateSeconds_ = 0;
    std::optional<ui::Dialog> dialog_;
    bool wantsNextLevel_ = false;
    data::Board board_;
    std::int64_t bestBefore_ = 0;
    int longestRally_ = 0;
};

} // namespace

std::unique_ptr<Screen> playScreen(Context& context, GameChoice choice) {
    return std::make_unique<PlayScreen>(context, std::move(choice));
}

} // namespace minipong::app
