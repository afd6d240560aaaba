#pragma once

#include "minipong/platform/sdl.hpp"
#include "minipong/settings/settings.hpp"

#include <span>

namespace minipong::platform {

inline constexpr const char* kWindowTitle = "MiniPong";

/// The game's window and the renderer that draws into it.
class Window {
public:
    /// Throws SystemError if there is no display.
    explicit Window(const settings::WindowSettings& settings);

    SDL_Renderer* renderer() const { return renderer_.get(); }

    /// From the points that mouse events use to the pixels that are drawn, which differ on HiDPI displays.
    physics::Vec2 toPixels(physics::Vec2 point) const;

    /// The most frames a second that are worth drawing on this display.
    double frameRateCap() const;
    /// Shows what has been drawn, which differs from the last frame only in these areas.
    void present(std::span<const SDL_Rect> changed);

    bool isMinimised() const;

    void setIcon(SDL_Surface& icon);
    void setFullscreen(bool fullscreen);
    void resize(int width, int height);

    /// While held, the pointer is hidden and cannot leave the window.
    void holdPointer(bool held);

    physics::Vec2 pointerPixel() const;

    /// The system may refuse, and does not say so. Wayland does unless the pointer is held.
    void movePointerTo(physics::Vec2 pixel);

private:
    Subsystem video_;
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    Renderer renderer_;
    bool pointerHeld_ = false;
};

} // namespace minipong::platform
