#include "minipong/base/text.hpp"
#include "minipong/play/feedback.hpp"
#include "minipong/play/play_picture.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/timeline/playback.hpp"
#include "minipong/timeline/step_clock.hpp"

namespace minipong::screens {
namespace {

using platform::Command;

constexpr double kSeekSeconds = 5;
constexpr game::Range kSpeeds{0.25, 16};
/// Faster than this, a replay is silent.
constexpr double kMaxAudibleSpeed = 2;

/// Of each frame, in milliseconds.
constexpr Uint64 kSeekingTime = 50;

timeline::Playback::HasTime forTheNext(Uint64 milliseconds) {
    return [deadline = SDL_GetTicks64() + milliseconds] { return SDL_GetTicks64() < deadline; };
}

physics::Rect progressBar(const gui::PageLayout& layout) {
    return {340, layout.window().bottom() - 21, 600, 6};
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
        } else if (signal.command) {
            speed_ = std::clamp(speed_ * (signal.command == Command::up ? 2 : 0.5), kSpeeds.min, kSpeeds.max);
        }
    }

    void onPointer(const app::Pointer& pointer) override {
        const physics::Rect bar = progressBar(gui::PageLayout(context_->canvas.size()));
        if (pointer.kind == app::Pointer::Kind::pressed && bar.grown(14).contains(pointer.onPage)) {
            seek(first() + static_cast<game::Tick>((pointer.onPage.x - bar.x) / bar.width *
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
        effects_.advance(seconds * speed_);
        game::Events heard;
        clock_.run(seconds, static_cast<int>(now().rules.stepsPerSecond * speed_), [&] {
            game::Events events;
            playback_.step(events);
            effects_.observe(now(), events);
            heard.insert(heard.end(), events.begin(), events.end());
        });
        play::giveFeedback(*context_, now(), speed_ <= kMaxAudibleSpeed ? heard : game::Events{}, seconds,
                           false);
        stopIfOver();
        return true;
    }

    void draw(const gui::Page& page) override {
        play::drawPlay(page.canvas(), context_->field, {now(), effects_, paused_ ? 1 : clock_.fraction()},
                       *levels_, context_->settings(), context_->hints().forReplay(), 0);
        const physics::Rect bar = progressBar(page.layout());
        const game::Tick played = now().tick - first();
        page.bar(bar, static_cast<double>(played) / static_cast<double>(std::max<game::Tick>(1, length())),
                 page.look().accent);
        page.text({bar.x - 14, bar.centre().y},
                  fmt::format(text::kReplayStatus, paused_ ? text::kPaused : text::kReplay, speed_),
                  page.note().rightAligned());
        page.text({bar.right() + 14, bar.centre().y},
                  fmt::format(text::kTimeOf, text::clock(now().secondsOf(played)),
                              text::clock(now().secondsOf(length()))),
                  page.note());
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
        effects_ = {};
    }

    /// A seek may take many frames in a crowded game, and the window stays alive meanwhile.
    void approachGoal() {
        if (playback_.seek(*goal_, forTheNext(kSeekingTime))) {
            goal_.reset();
            stopIfOver();
        }
    }

    void stopIfOver() {
        paused_ = paused_ || playback_.isOver();
        if (playback_.isOver() && playback_.divergedAt()) {
            Problems problems;
            problems.fail(storage::describeDivergence(playback_.recording(), *playback_.divergedAt()));
            context_->notices.add(problems);
        }
    }

    app::Context* context_;
    storage::SharedSet levels_;
    timeline::Playback playback_;
    std::optional<game::Tick> goal_; ///< Of a seek that is under way.
    timeline::StepClock clock_;
    render::VisualEffects effects_;
    double speed_ = 1;
    bool paused_ = false;
};

} // namespace

std::unique_ptr<app::Screen> replayScreen(app::Context& context, storage::Replay replay) {
    return std::make_unique<ReplayScreen>(context, std::move(replay));
}

} // namespace minipong::screens
