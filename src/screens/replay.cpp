#include "minipong/base/text.hpp"
#include "minipong/play/feedback.hpp"
#include "minipong/play/game_loop.hpp"
#include "minipong/play/play_picture.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/timeline/playback.hpp"

namespace minipong::screens {
namespace {

using platform::Command;

constexpr double kSeekSeconds = 5;
constexpr game::Range kSpeeds{0.25, 16};
/// Faster than this, a replay is silent.
constexpr double kMaxAudibleSpeed = 2;

/// Of a wait for a serve, so many seconds are shown at its start, where a level arrives, and at its end.
constexpr double kWaitShownFirst = 1.5;
constexpr double kWaitShownLast = 0.5;

/// Of each frame, in milliseconds.
constexpr Uint64 kSeekingTime = 50;

timeline::Playback::HasTime forTheNext(Uint64 milliseconds) {
    return [deadline = SDL_GetTicks64() + milliseconds] { return SDL_GetTicks64() < deadline; };
}

class ReplayScreen : public app::Screen {
public:
    ReplayScreen(app::Context& context, storage::Replay replay)
        : context_(&context), levels_(std::move(replay.levels)), playback_(std::move(replay.recording)) {
        context.mode = playback_.world().rules.mode;
    }

    void refresh() override { context_->audio.playMusic(std::nullopt); }

    void onSignal(const platform::Signal& signal) override {
        if (signal.command == Command::back) {
            context_->screens.pop();
        } else if (signal.command == Command::accept) {
            togglePause();
        } else if (signal.command == Command::left || signal.command == Command::right) {
            seek(goal_.value_or(now().tick) +
                 now().ticksOf(kSeekSeconds) * (signal.command == Command::left ? -1 : 1));
            retreats_ = signal.command == Command::left;
        } else if (signal.command) {
            speed_ = std::clamp(speed_ * (signal.command == Command::up ? 2 : 0.5), kSpeeds.min, kSpeeds.max);
        }
    }

    void onPointer(const app::Pointer& pointer) override {
        if (pointer.kind != app::Pointer::Kind::moved) {
            dragsBar_ = pointer.kind == app::Pointer::Kind::pressed && bar_.contains(pointer.onPage);
        }
        if (dragsBar_) {
            seek(first() + static_cast<game::Tick>((pointer.onPage.x - bar_.x) / bar_.width *
                                                   static_cast<double>(length())));
        } else if (pointer.kind == app::Pointer::Kind::pressed) {
            togglePause();
        }
    }

    void onFocusLost() override { paused_ = true; }

    const game::World* world() const override { return &now(); }

    bool advance(double seconds) override {
        if (goal_) {
            approachGoal();
            return true;
        }
        if (paused_) {
            return false;
        }
        const game::Events& heard =
            loop_.advance(now(), seconds, speed_, [this](game::Events& events) { playback_.step(events); });
        play::giveFeedback(*context_, now(), speed_ <= kMaxAudibleSpeed ? heard : game::Events{}, seconds,
                           false);
        stopIfOver();
        skipWaiting();
        return true;
    }

    void draw(const gui::Page& page) override {
        const app::Hints hints = context_->hints();
        play::drawPlay(page, context_->field, loop_.frameOf(now()), levels_->set,
                       {.hints = {{app::Hints::leftAndRight(tr("Seek")), app::Hints::upAndDown(tr("Speed")),
                                   hints.accept(tr("Stop, go")), hints.back()}}});

        const game::Tick played = now().tick - first();
        const double share =
            static_cast<double>(played) / static_cast<double>(std::max<game::Tick>(1, length()));
        const Text state = tr("{state} ×{speed}", paused_ ? tr("Paused") : tr("Replay"), speed_);
        const Text time =
            tr("{time} / {length}", clockTime(now().secondsOf(played)), clockTime(now().secondsOf(length())));
        const gui::Widget bar =
            gui::row({atLeast({130, 0}, label(page, state, page.note().rightAligned())),
                      located(progressBar(page, share, page.look().accent), bar_).growing(),
                      atLeast({130, 0}, label(page, time, page.note()))},
                     14);
        const physics::Rect strip = statusArea(page.layout());
        bar.draw(physics::Rect::around(strip.centre(), {std::min(strip.width - 20, 880.0), strip.height}));
    }

private:
    const game::World& now() const { return playback_.world(); }
    game::Tick first() const { return playback_.recording().start.tick; }
    game::Tick length() const { return playback_.recording().end - first(); }

    void togglePause() {
        if (playback_.isOver() && !goal_) {
            seek(first());
        }
        paused_ = !paused_;
    }

    void seek(game::Tick tick) {
        goal_ = std::clamp(tick, first(), first() + length());
        loop_ = {};
        waitingSince_.reset();
        retreats_ = false;
    }

    /// Where to go on from, if the game stands still for longer than is worth seeing.
    std::optional<game::Tick> beyondTheWait() const {
        const game::Tick goal = playback_.endOfWait().value_or(0) - now().ticksOf(kWaitShownLast);
        return goal > now().tick + now().ticksOf(kWaitShownLast) ? std::optional(goal) : std::nullopt;
    }

    void skipWaiting() {
        const std::optional<game::Tick> goal = beyondTheWait();
        if (!goal) {
            waitingSince_.reset();
        } else if (!waitingSince_) {
            waitingSince_ = now().tick;
        } else if (now().secondsOf(now().tick - *waitingSince_) >= kWaitShownFirst) {
            seek(*goal);
        }
    }

    /// A seek may take many frames in a crowded game, and the window stays alive meanwhile.
    void approachGoal() {
        const timeline::Playback::HasTime hasTime = forTheNext(kSeekingTime);
        while (goal_ && playback_.seek(*goal_, hasTime)) {
            // A step back that ended in a wait would only be skipped forwards again.
            if (retreats_ && *goal_ > first() && beyondTheWait()) {
                goal_ = std::max(first(), *goal_ - now().ticksOf(kSeekSeconds));
            } else {
                goal_.reset();
                stopIfOver();
            }
        }
    }

    void stopIfOver() {
        paused_ = paused_ || playback_.isOver();
        if (const std::optional<game::Tick> tick = playback_.divergedAt(); tick && playback_.isOver()) {
            Problems problems;
            problems.fail(storage::describeDivergence(playback_.recording(), *tick));
            context_->notices.add(problems);
        }
    }

    app::Context* context_;
    storage::SharedSet levels_;
    timeline::Playback playback_;
    std::optional<game::Tick> goal_; ///< Of a seek that is under way.
    bool retreats_ = false;          ///< That seek is a step back.
    std::optional<game::Tick> waitingSince_;
    play::GameLoop loop_;
    physics::Rect bar_; ///< Where the progress was last drawn.
    double speed_ = 1;
    bool paused_ = false;
    bool dragsBar_ = false;
};

} // namespace

std::unique_ptr<app::Screen> replayScreen(app::Context& context, storage::Replay replay) {
    return std::make_unique<ReplayScreen>(context, std::move(replay));
}

} // namespace minipong::screens
