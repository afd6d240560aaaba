#include "minipong/play/play_screen.hpp"

#include "minipong/app/guarding.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/gui/captions.hpp"
#include "minipong/gui/overlay.hpp"
#include "minipong/platform/soundtrack.hpp"
#include "minipong/play/feedback.hpp"
#include "minipong/play/results.hpp"

namespace minipong::play {
namespace {

using game::Outcome;
using platform::Command;
using settings::Action;

/// A result comes up after this long, so that the last moment is seen and a held key does not dismiss it.
constexpr double kResultDelaySeconds = 0.7;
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

} // namespace

PlayScreen::PlayScreen(app::Context& context, Playthrough play)
    : context_(&context), controls_(context), play_(std::move(play)),
      reloadsSeen_(context.configuration.reloads()) {
    enter(State::playing);
}

void PlayScreen::refresh() {
    context_->mode = now().rules.mode;
    play_.followSettings();
    if (state_ == State::asking) {
        askAboutEdits();
    } else if (state_ == State::result) {
        showResult(stateSeconds_);
    }
    fitDevices();
}

void PlayScreen::onSignal(const platform::Signal& signal) {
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
        context_->sound(dialog_->menuOn(context_->page()).handle(*signal.command));
    } else if (signal.command == Command::accept && endsWithCaptions()) {
        pressCaptionButton();
    }
}

void PlayScreen::onPointer(const app::Pointer& pointer) {
    reloadsSeen_ = context_->configuration.reloads();
    if (!isLive() && app::isStoppedBy(guard_, pointer)) {
        return;
    }
    const bool mayHitButton = pointer.kind == app::Pointer::Kind::pressed && hasCaptions();
    const gui::CaptionButtons buttons =
        mayHitButton ? captionButtonsOn(context_->page(), now()) : gui::CaptionButtons{};
    if (dialog_) {
        context_->sound(pointer.actOn(dialog_->menuOn(context_->page())));
    } else if (isLive() && buttons.pause.contains(pointer.onPage)) {
        pause();
    } else if (buttons.startStop.contains(pointer.onPage)) {
        pressCaptionButton();
    } else if (state_ == State::playing) {
        controls_.onPointer(pointer);
    }
}

void PlayScreen::onFocusLost() {
    if (isLive() && (!context_->autoplay || context_->window.isMinimised())) {
        interrupt();
    }
}

void PlayScreen::onLeave() {
    play_.keep();
    context_->writer.wait();
    controls_.suspend();
}

bool PlayScreen::advance(double seconds) {
    const double before = std::exchange(stateSeconds_, stateSeconds_ + seconds);
    const bool wasGuarded = guard_.isUp();
    guard_.advance(seconds);
    rewinding_ = !isHalted() && controls_.wantsRewind() && mayRewind(now().rules);
    if (rewinding_) {
        if (play_.rewind(seconds) && state_ != State::playing) {
            enter(State::playing);
        }
        return true;
    }
    switch (state_) {
    case State::playing:
        playOn(seconds);
        return true;
    case State::countdown:
        countDown(before);
        return true;
    case State::result:
        play_.advanceVisuals(seconds);
        return showResult(before) || wasGuarded;
    case State::asking:
    case State::paused:
        break;
    }
    return wasGuarded;
}

void PlayScreen::draw(const gui::Page& page) {
    if (dialog_ && dialog_->fillsPage() && !rewinding_) {
        dialog_->draw(page, !guard_.isUp(), stateSeconds_ - kResultDelaySeconds);
        return;
    }
    const render::Frame frame = play_.frame();
    drawPlay(page, context_->field, frame, play_.info().levels->set,
             {{sideHints(), context_->hints().beforeServe(now())}, play_.bestBefore(), play_.standing()});
    if (context_->showsOverlay) {
        drawOverlay(page, frame, playCamera(page.layout(), now(), page.look(), frame.fraction),
                    context_->frameSeconds);
    }
    if (rewinding_) {
        drawStatus(page, tr("Rewinding"));
    } else if (state_ == State::countdown) {
        drawCountdown(page, beatsLeft(stateSeconds_));
    } else if (dialog_ && state_ == State::paused && isBeingEdited()) {
        drawStatus(page, dialog_->title());
    } else if (dialog_) {
        page.veil(0.4);
        dialog_->draw(page, !guard_.isUp());
    } else if (play_.occasion() == Occasion::retry) {
        drawStatus(page, tr("Retry: only the time counts. Your score and lives are safe."));
    }
}

gui::Dialog PlayScreen::levelClearDialog() {
    return clearDialog(now(), play_.info().log, {nextLevelItem(), leaveItem()});
}

std::vector<gui::Hint> PlayScreen::sideHints() const {
    return context_->hints().besideField(now());
}

gui::MenuItem PlayScreen::leaveItem() {
    return {.label = leaveLabel(), .activate = [this] { context_->screens.pop(); }};
}

gui::MenuItem PlayScreen::nextLevelItem() {
    return {.label = tr("Next level"), .activate = [this] { nextLevel(); }};
}

void PlayScreen::nextLevel() {
    wantsNextLevel_ = true;
    enter(State::playing);
}

void PlayScreen::choose(game::Choice choice) {
    // Until the dialogue has been renewed, it shows offers that are gone.
    if (isResultStale_) {
        return;
    }
    giveFeedback(*context_, now(), play_.choose(choice), 1, false);
    if (now().run.awaitsChoice()) {
        isResultStale_ = true;
    } else {
        nextLevel();
    }
}

void PlayScreen::openOverResult(std::unique_ptr<app::Screen> screen) {
    isResultStale_ = true;
    context_->screens.push(std::move(screen));
}

void PlayScreen::resume() {
    if (!play_.rules().missedEdits().empty()) {
        enter(State::asking);
    } else {
        enter(awaitsServe(now()) || !now().rules.mode->hasPlayers() ? State::playing : State::countdown);
    }
}

void PlayScreen::restart(game::LevelSpan span) {
    play_.keep();
    play_ = Playthrough(*context_, {now().rules.mode, play_.info().levels, span},
                        play_.rules().sourceForRestart(), play_.occasion());
    wantsNextLevel_ = false;
    enter(State::playing);
}

void PlayScreen::startOver() {
    const game::LevelSpan span = play_.info().span;
    restart(span.isOneLevel() ? span : game::LevelSpan{});
}

bool PlayScreen::isBeingEdited() const {
    return !context_->hasFocus || reloadsSeen_ != context_->configuration.reloads();
}

bool PlayScreen::hasCaptions() const {
    return context_->settings().look.hud == settings::HudStyle::captions;
}

void PlayScreen::fitDevices() {
    context_->devices.setPlayers(peopleIn(now().rules));
    context_->audio.playMusic(
        isHalted() ? std::nullopt : std::optional(platform::musicFor(play_.info().levels->set, now())));
}

void PlayScreen::enter(State state) {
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

void PlayScreen::playOn(double seconds) {
    const game::Events& events = play_.advance(seconds, [this](const game::World& before) {
        game::Input input = controls_.take(before);
        if (context_->people) {
            return context_->people->play(before);
        }
        if (context_->autoplay) {
            return game::Input{.ballChange = input.ballChange, .autoplay = true};
        }
        // Only the dialogue goes on to the next level, not a key that was meant for the gun.
        if (before.progress.cleared) {
            for (game::PlayerInput& player : input.players) {
                player.serve = std::exchange(wantsNextLevel_, false);
            }
        }
        return input;
    });
    giveFeedback(*context_, now(), events, seconds, !context_->autoplay);
    if (has(events, game::EventKind::levelStarted)) {
        fitDevices();
    }
    if (now().outcome != Outcome::playing ||
        (now().progress.cleared && !wantsNextLevel_ && !context_->autoplay)) {
        play_.keep();
        enter(State::result);
        guard_.raise(kResultDelaySeconds);
    }
}

void PlayScreen::countDown(double secondsBefore) {
    if (beatsLeft(stateSeconds_) <= 0) {
        enter(State::playing);
    } else if (secondsBefore == 0 || beatsLeft(stateSeconds_) != beatsLeft(secondsBefore)) {
        context_->sound(settings::Sound::countdown);
    }
}

void PlayScreen::pause() {
    play_.keep();
    enter(State::paused);
    const settings::CustomTexts& texts = context_->settings().look.texts;
    std::vector<gui::MenuItem> items = pauseItems();
    items.insert(items.begin(),
                 {.label = orElse(texts.continueGame, tr("Resume")), .activate = [this] { resume(); }});
    items.push_back(leaveItem());
    dialog_ = gui::Dialog(orElse(texts.pause, tr("Paused")), {}, std::move(items));
}

void PlayScreen::interrupt() {
    pause();
    guard_.raise();
}

void PlayScreen::askAboutEdits() {
    const RuleFollower& rules = play_.rules();
    if (rules.missedEdits().empty()) {
        resume();
        return;
    }
    const auto answer = [this](const Text& label, bool apply) {
        return gui::MenuItem{.label = label, .activate = [this, apply] {
                                 play_.settleMissedEdits(apply);
                                 resume();
                             }};
    };
    const bool costsRecords = !play_.standing().againstScore &&
                              now().rules.mode->best != game::Best::nothing &&
                              !staysStandard(rules.source().wanted, rules.rulesWithMissedEdits());
    dialog_ =
        editsDialog(context_->configuration.file(), rules.missedEdits(),
                    {answer(tr("Keep this game's rules"), false),
                     answer(costsRecords ? tr("Apply, and count as custom") : tr("Apply the changes"), true),
                     leaveItem()});
}

bool PlayScreen::showResult(double secondsBefore) {
    const bool isDue = stateSeconds_ >= kResultDelaySeconds && !endsWithCaptions();
    if (isDue && (std::exchange(isResultStale_, false) || !dialog_)) {
        dialog_ = now().outcome == Outcome::playing ? levelClearDialog() : gameOverDialog();
        return true;
    }
    return secondsBefore < kSettleSeconds ||
           (dialog_ && dialog_->isAnimated() && !context_->settings().look.reducedMotion);
}

void PlayScreen::pressCaptionButton() {
    const bool runs = isRunning(now());
    if (runs || now().outcome != Outcome::playing) {
        startOver();
    }
    if (!runs) {
        controls_.serve();
    }
}

} // namespace minipong::play
