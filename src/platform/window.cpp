#include "minipong/platform/window.hpp"

#include "minipong/base/text.hpp"
#include "minipong/platform/gpu.hpp"
#include "minipong/platform/system.hpp"

namespace minipong::platform {
namespace {

constexpr int kUsualRefreshRate = 60;

/// With no display SDL falls back on a driver that shows nothing. That is only right if it was asked for.
bool hasDisplay() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (driver != "offscreen" && driver != "dummy") || SDL_GetHint(SDL_HINT_VIDEODRIVER) != nullptr;
}

Subsystem startVideo() {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    return Subsystem(SDL_INIT_VIDEO);
}

bool fitsTheDesktop(const settings::WindowSettings& settings) {
    SDL_Rect room{};
    return SDL_GetDisplayUsableBounds(0, &room) != 0 ||
           (settings.width <= room.w && settings.height <= room.h);
}

Renderer softwareRenderer(SDL_Window* window) {
    // Wayland has no plain framebuffer, so there SDL must present through OpenGL.
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "wayland") {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return Renderer(
        required(SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE), Phrase("draw in the window")));
}

/// Null if the software renderer is the better one.
Renderer gpuRenderer(SDL_Window* window, const settings::WindowSettings& settings) {
    const bool automatic = settings.renderer == settings::RendererChoice::automatic;
    if (automatic ? !mayHaveGpu() : settings.renderer != settings::RendererChoice::gpu) {
        return nullptr;
    }
    const Uint32 pacing = settings.maxFps == 0 ? SDL_RENDERER_PRESENTVSYNC : 0;
    Renderer renderer(required(SDL_CreateRenderer(window, -1, pacing), Phrase("draw in the window")));
    return automatic && isEmulated(*renderer) ? nullptr : std::move(renderer);
}

} // namespace

Window::Window(const settings::WindowSettings& settings) : video_(startVideo()) {
    if (!video_.started() || !hasDisplay()) {
        throw SystemError(tr("there is no display to open a window on; \"minipong simulate\" needs none"));
    }
    SDL_StopTextInput();
    reportFrameHeld();

    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (fitsTheDesktop(settings) ? 0 : SDL_WINDOW_MAXIMIZED) |
                         (settings.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_.reset(required(SDL_CreateWindow(kWindowTitle, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                            settings.width, settings.height, flags),
                           Phrase("open a window")));
    SDL_SetWindowMinimumSize(window_.get(), 160, 120);
    renderer_ = gpuRenderer(window_.get(), settings);
    if (!renderer_) {
        renderer_ = softwareRenderer(window_.get());
    }
}

physics::Vec2 Window::toPixels(physics::Vec2 point) const {
    SDL_Point points{};
    SDL_Point pixels{};
    SDL_GetWindowSize(window_.get(), &points.x, &points.y);
    SDL_GetRendererOutputSize(renderer_.get(), &pixels.x, &pixels.y);
    return {point.x * pixels.x / points.x, point.y * pixels.y / points.y};
}

double Window::frameRateCap() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_.get(), &info);
    // Vsync should set the pace where there is one, but it does not always block, so a looser cap remains.
    const bool hasVsync = isAccelerated(*renderer_) && (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
    return (mode.refresh_rate > 0 ? mode.refresh_rate : kUsualRefreshRate) * (hasVsync ? 1.25 : 1);
}

void Window::present(std::span<const SDL_Rect> changed) {
    if (isAccelerated(*renderer_)) {
        SDL_RenderPresent(renderer_.get());
    } else if (!changed.empty()) {
        SDL_UpdateWindowSurfaceRects(window_.get(), changed.data(), static_cast<int>(changed.size()));
    }
}

bool Window::isMinimised() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void Window::setIcon(SDL_Surface& icon) {
    SDL_SetWindowIcon(window_.get(), &icon);
}

void Window::setFullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::resize(int width, int height) {
    SDL_SetWindowSize(window_.get(), width, height);
}

physics::Vec2 Window::pointerPixel() const {
    SDL_Point point{};
    SDL_GetMouseState(&point.x, &point.y);
    return toPixels({static_cast<double>(point.x), static_cast<double>(point.y)});
}

void Window::movePointerTo(physics::Vec2 pixel) {
    const physics::Vec2 density = toPixels({1, 1});
    SDL_WarpMouseInWindow(window_.get(), static_cast<int>(pixel.x / density.x),
                          static_cast<int>(pixel.y / density.y));
}

void Window::holdPointer(bool held) {
    if (held != pointerHeld_) {
        pointerHeld_ = held;
        SDL_SetWindowMouseGrab(window_.get(), held ? SDL_TRUE : SDL_FALSE);
        SDL_ShowCursor(held ? SDL_DISABLE : SDL_ENABLE);
    }
}

} // namespace minipong::platform
