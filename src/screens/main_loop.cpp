#include "minipong/screens/main_loop.hpp"

#include "minipong/content/file_kind.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/settings/options.hpp"

#include <chrono>
#include <thread>
#include <utility>

namespace minipong::screens {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// A new screen fades in over this long.
constexpr double kTransitionSeconds = 0.16;

/// While nothing moves, events are looked for this often.
constexpr double kRestingRate = 50;

/// The weight of the newest frame in the frame time that the overlay shows.
constexpr double kFrameTimeSmoothing = 0.05;

} // namespace

MainLoop::MainLoop(app::Context& context) : context_(&context), appliedWindow_(context.settings().window) {
    catchUp();
    // The first screen does not fade in: it should be there at once.
    sinceScreenChange_ = kTransitionSeconds;
}

void MainLoop::run() {
    Clock::time_point previous = Clock::now();
    Clock::time_point due = previous;
    while (!context_->screens.isEmpty()) {
        const Clock::time_point now = Clock::now();
        const bool moving = runFrame(Seconds(now - std::exchange(previous, now)).count());

        const int maxFps = context_->settings().window.maxFps;
        const double rate = maxFps > 0 ? maxFps : context_->window.frameRateCap();
        due = std::max(
            due + std::chrono::duration_cast<Clock::duration>(Seconds(1 / (moving ? rate : kRestingRate))),
            Clock::now());
        std::this_thread::sleep_until(due);
    }
}

bool MainLoop::runFrame(double seconds) {
    const Clock::time_point start = Clock::now();
    context_->configuration.watchFile(seconds, context_->mode);
    context_->writer.collect(seconds);
    Problems problems;
    context_->audio.advance(seconds, problems);
    context_->notices.add(problems);
    catchUp();
    for (SDL_Event event; !context_->screens.isEmpty() && SDL_PollEvent(&event) != 0;) {
        handle(event);
        catchUp();
    }
    if (context_->screens.isEmpty() || context_->window.isMinimised()) {
        return false;
    }

    const bool fading = sinceScreenChange_ < kTransitionSeconds;
    sinceScreenChange_ += seconds;
    const bool moving = context_->screens.top().advance(seconds) || fading;
    catchUp();
    needsDrawing_ = context_->notices.advance(seconds) || needsDrawing_;
    if (std::exchange(needsDrawing_, false) || moving) {
        draw();
        const std::span<const SDL_Rect> changed = context_->canvas.endFrame();
        context_->frameSeconds =
            physics::lerp(context_->frameSeconds, Seconds(Clock::now() - start).count(), kFrameTimeSmoothing);
        context_->window.present(changed);
    }
    return moving;
}

void MainLoop::handle(const SDL_Event& event) {
    const platform::Signal signal = context_->devices.handle(event);
    context_->audio.handle(event);
    if (context_->screens.top().onEvent(event)) {
        needsDrawing_ = true;
        return;
    }
    switch (event.type) {
    case SDL_QUIT:
        context_->screens.quit();
        break;
    case SDL_WINDOWEVENT:
        handleWindow(event.window);
        break;
    case platform::kFrameHeldEvent:
        context_->screens.top().onFocusLost();
        needsDrawing_ = true;
        break;
    case SDL_MOUSEMOTION:
        handlePointer(app::Pointer::Kind::moved, event.motion.x, event.motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event.button.button == SDL_BUTTON_LEFT) {
            handlePointer(event.button.state == SDL_PRESSED ? app::Pointer::Kind::pressed
                                                            : app::Pointer::Kind::released,
                          event.button.x, event.button.y);
        } else if (event.button.button == SDL_BUTTON_RIGHT && event.button.state == SDL_PRESSED) {
            handleSignal({.command = platform::Command::back, .action = settings::Action::pause});
        }
        break;
    case SDL_MOUSEWHEEL:
        if (event.wheel.y != 0) {
            const bool up = event.wheel.y > 0;
            handleSignal({.command = up ? platform::Command::up : platform::Command::down,
                          .action = up ? settings::Action::moreBalls : settings::Action::fewerBalls,
                          .isWheel = true});
        }
        break;
    case SDL_DROPFILE:
        openDroppedFile(pathOf(platform::Handle<char, SDL_free>(event.drop.file).get()));
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        context_->canvas.forgetAll();
        context_->field.forgetTextures();
        needsDrawing_ = true;
        break;
    case SDL_KEYMAPCHANGED:
        needsDrawing_ = true;
        break;
    default:
        if (signal.command || signal.key || signal.button || signal.controllerLost) {
            handleSignal(signal);
        }
    }
}

void MainLoop::handleWindow(const SDL_WindowEvent& event) {
    context_->canvas.invalidate();
    needsDrawing_ = true;
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST || event.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        context_->hasFocus = event.event == SDL_WINDOWEVENT_FOCUS_GAINED;
    }
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST || event.event == SDL_WINDOWEVENT_MINIMIZED) {
        context_->screens.top().onFocusLost();
    }
    if (event.event == SDL_WINDOWEVENT_MINIMIZED) {
        context_->audio.playMusic(std::nullopt);
    } else if (event.event == SDL_WINDOWEVENT_RESTORED) {
        context_->screens.top().refresh();
    }
}

void MainLoop::handlePointer(app::Pointer::Kind kind, int x, int y) {
    const physics::Vec2 pixel = context_->window.toPixels({static_cast<double>(x), static_cast<double>(y)});
    context_->screens.top().onPointer({kind, pixel, context_->layout.toPage(pixel)});
    needsDrawing_ = true;
}

void MainLoop::handleSignal(const platform::Signal& signal) {
    needsDrawing_ = true;
    const auto toggle = [this](const char* path) {
        context_->configuration.choose(path, settings::stepped({"", path}, context_->settings(), 1));
    };
    const auto asksFor = [&](settings::Action action) {
        return signal.action == action && !signal.repeat && !context_->screens.top().takesAnyKey();
    };
    bool isTaken = true;
    if (asksFor(settings::Action::fullscreen)) {
        toggle("window.fullscreen");
    } else if (asksFor(settings::Action::mute)) {
        toggle("sound.mute");
    } else if (asksFor(settings::Action::overlay)) {
        context_->showsOverlay = !context_->showsOverlay;
    } else {
        isTaken = false;
    }
    if (!isTaken || signal.command) {
        context_->screens.top().onSignal(signal);
    }
}

void MainLoop::openDroppedFile(const Path& file) {
    Problems problems;
    try {
        const Source source = readFile(file);
        const content::FileKind kind = content::kindOf(source);
        if (kind == content::FileKind::replay) {
            context_->configuration.leavePreset();
            context_->screens.popToTitle();
            context_->screens.push(replayScreen(*context_, storage::readReplay(source)));
        } else if (kind == content::FileKind::levelSet) {
            startGame(*context_, {game::kLevelSetMode, app::loadSet(source, context_->resources, problems)});
        } else if (kind == content::FileKind::perks) {
            context_->configuration.addPerkFile(file);
        } else {
            context_->configuration.loadFile(file);
            context_->screens.popToTitle();
            if (const std::optional<game::Mode> mode = context_->settings().startMode) {
                startGame(*context_, {*mode, context_->levels});
            }
        }
    } catch (const FileError& error) {
        problems.fail(messageOf(error));
    }
    context_->notices.add(problems);
}

void MainLoop::catchUp() {
    while (settleOnce()) {
    }
}

bool MainLoop::settleOnce() {
    const bool screenChanged = context_->screens.settle();
    const bool settingsChanged = std::exchange(appliedRevision_, context_->configuration.revision()) !=
                                 context_->configuration.revision();
    if (std::exchange(appliedMode_, context_->mode) != context_->mode || settingsChanged) {
        applySettings();
    }
    if (screenChanged) {
        sinceScreenChange_ = context_->settings().look.reducedMotion ? kTransitionSeconds : 0;
    }
    if ((screenChanged || settingsChanged) && !context_->screens.isEmpty()) {
        applyTyping();
        context_->screens.top().refresh();
        needsDrawing_ = true;
    }
    return screenChanged || settingsChanged;
}

void MainLoop::applySettings() {
    const settings::Settings& settings = context_->settings();
    Problems problems;
    context_->audio.configure(settings, problems);
    context_->field.configure(settings, problems);
    context_->notices.add(problems);
    context_->devices.configure(settings.controls);

    const settings::WindowSettings before = std::exchange(appliedWindow_, settings.window);
    if (settings.window.fullscreen != before.fullscreen) {
        context_->window.setFullscreen(settings.window.fullscreen);
    }
    if (settings.window.width != before.width || settings.window.height != before.height) {
        context_->window.resize(settings.window.width, settings.window.height);
    }
}

void MainLoop::applyTyping() {
    const bool wasTyping = std::exchange(isTyping_, context_->screens.top().takesText());
    if (isTyping_ && !wasTyping) {
        SDL_StartTextInput();
    } else if (wasTyping && !isTyping_) {
        SDL_StopTextInput();
    }
}

void MainLoop::draw() {
    context_->canvas.beginFrame();
    context_->updateLayout();
    const gui::Page page = context_->page();
    context_->screens.top().draw(page);
    if (sinceScreenChange_ < kTransitionSeconds) {
        page.veil(0.8 * (1 - sinceScreenChange_ / kTransitionSeconds));
    }
    if (const physics::Rect above{0, 0, page.area().width, page.area().y}; above.height > 0) {
        page.clipTo(above);
        context_->notices.banner(page).draw(above);
        page.clipTo(std::nullopt);
    }
}

} // namespace minipong::screens
