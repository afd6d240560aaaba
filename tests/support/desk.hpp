#pragma once

#include "minipong/cli/commands.hpp"
#include "minipong/screens/main_loop.hpp"
#include "minipong/screens/screens.hpp"

#include "support/scratch.hpp"

namespace minipong::test {

/// The whole game in a window that nobody sees, with the clock and the devices in the test's hands.
class Desk {
public:
    /// Starts the game as these arguments would, keeping its data in `dataFolder`.
    Desk(const Path& dataFolder, cli::Arguments arguments = {}, const char* videoDriver = "dummy") {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, videoDriver, SDL_HINT_OVERRIDE);
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        arguments.dataFolder = dataFolder;
        arguments.seed = arguments.seed.value_or(1);
        arguments.assignments.insert(arguments.assignments.begin(),
                                     {"window.width=640", "window.height=360", "window.renderer=software"});
        context_ = cli::openGame(arguments);
        loop_.emplace(*context_);
        wait(0.05);
    }

    app::Context& context() { return *context_; }
    bool isOpen() const { return !context_->screens.isEmpty(); }

    /// The game on the top screen; null in the menus.
    const game::World* world() { return context_->screens.top().world(); }

    /// Returns true if the picture was still moving at the end.
    bool wait(double seconds, double framesASecond = 40) {
        bool moving = false;
        for (long frames = std::lround(seconds * framesASecond); frames > 0 && isOpen(); --frames) {
            moving = loop_.value().runFrame(1 / framesASecond);
        }
        return moving;
    }

    static void send(SDL_Event event) { SDL_PushEvent(&event); }

    static void key(SDL_Scancode scancode, bool down, Uint16 modifiers = 0) {
        SDL_Event event{};
        event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
        event.key.keysym = {scancode, SDL_GetKeyFromScancode(scancode), modifiers, 0};
        send(event);
    }

    void tap(std::initializer_list<SDL_Scancode> scancodes) {
        for (const SDL_Scancode scancode : scancodes) {
            key(scancode, true);
            key(scancode, false);
            wait(0.025);
        }
    }

    void moveMouse(physics::Vec2 pixel) {
        send({.motion = {SDL_MOUSEMOTION, 0, 0, 0, 0, static_cast<int>(pixel.x), static_cast<int>(pixel.y), 0,
                         0}});
        wait(0.025);
    }

    /// At a place on the page.
    void click(physics::Vec2 place) {
        const physics::Vec2 pixel = context_->layout.toPixels(place);
        for (const Uint8 state : {Uint8{SDL_PRESSED}, Uint8{SDL_RELEASED}}) {
            const Uint32 type = state == SDL_PRESSED ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
            send({.button = {type, 0, 0, 0, SDL_BUTTON_LEFT, state, 1, 0, static_cast<int>(pixel.x),
                             static_cast<int>(pixel.y)}});
        }
        wait(0.025);
    }

    /// The lines of text in a new frame.
    std::vector<gui::WrittenLine> read() {
        std::vector<gui::WrittenLine> lines;
        context_->onText = [&lines](const gui::WrittenLine& line) { lines.push_back(line); };
        SDL_Event event{};
        event.type = SDL_WINDOWEVENT;
        event.window.event = SDL_WINDOWEVENT_EXPOSED;
        send(event);
        loop_.value().runFrame(0);
        context_->onText = nullptr;
        return lines;
    }

    bool shows(const std::string& words) {
        return std::ranges::contains(read(), words, &gui::WrittenLine::words);
    }

    /// Where those words were drawn last. Throws if they were not.
    physics::Rect placeOf(const std::string& words) {
        const std::vector<gui::WrittenLine> lines = read();
        const auto found = std::ranges::find(lines.rbegin(), lines.rend(), words, &gui::WrittenLine::words);
        if (found == lines.rend()) {
            throw std::out_of_range("the screen does not show " + words);
        }
        return found->bounds;
    }

    void clickOn(const std::string& words) { click(placeOf(words).centre()); }

    void windowEvent(Uint8 kind) {
        SDL_Event event{};
        event.type = SDL_WINDOWEVENT;
        event.window.event = kind;
        send(event);
        wait(0.025);
    }

    /// Closes the window.
    void close() {
        send({.type = SDL_QUIT});
        wait(0.025);
    }

private:
    std::unique_ptr<app::Context> context_;
    std::optional<screens::MainLoop> loop_;
};

} // namespace minipong::test
