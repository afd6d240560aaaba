#pragma once

#include "minipong/game/world.hpp"
#include "minipong/gui/menu.hpp"
#include "minipong/gui/page.hpp"
#include "minipong/platform/devices.hpp"

#include <cstdint>
#include <memory>

namespace minipong::app {

struct Pointer {
    enum class Kind : std::uint8_t { moved, pressed, released };

    Kind kind;
    physics::Vec2 pixel;
    physics::Vec2 onPage;

    gui::Feedback actOn(gui::Menu& menu) const {
        return kind == Kind::pressed ? menu.click(onPage) : menu.hover(onPage);
    }
};

/// One thing that fills the window. Only the top screen gets events, time and frames.
class Screen {
public:
    Screen() = default;
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// It has come to the top, or the settings have changed.
    virtual void refresh() = 0;

    /// For what signals leave out, such as typed text, modifier keys or a request to close. Returns true
    /// if the event needs no further handling.
    virtual bool onEvent(const SDL_Event& /*event*/) { return false; }

    virtual void onSignal(const platform::Signal& signal) = 0;
    virtual void onPointer(const Pointer& pointer) = 0;
    virtual void onFocusLost() {}

    /// It is about to go, or the whole game is.
    virtual void onLeave() {}

    /// Returns true if the picture changes with time; otherwise it is drawn again only after an event.
    virtual bool advance(double /*seconds*/) { return false; }

    virtual void draw(const gui::Page& page) = 0;

    /// The game that the player is in, if any.
    virtual const game::World* world() const { return nullptr; }

    /// True while any key is an answer to the screen, and must not also do its usual job.
    virtual bool takesAnyKey() const { return false; }

    /// True if it is to get typed text whenever it is on top.
    virtual bool takesText() const { return false; }
};

/// The open screens. Changes wait until the screen that asked for them has returned.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen) { incoming_.push_back(std::move(screen)); }
    void pop() { keep_ = std::min(keep_, screens_.size()) - 1; }
    void popToTitle() { keep_ = 1; }
    void quit() { keep_ = 0; }

    /// Carries the changes out. Returns true if there were any.
    bool settle();

    bool isEmpty() const { return screens_.empty(); }
    Screen& top() { return *screens_.back(); }

private:
    static constexpr std::size_t kAll = std::numeric_limits<std::size_t>::max();

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> incoming_;
    std::size_t keep_ = kAll;
};

} // namespace minipong::app
