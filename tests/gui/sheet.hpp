#pragma once

#include "minipong/gui/widget.hpp"
#include "minipong/platform/folders.hpp"

namespace minipong::test {

/// A page of 1280 by 720 to lay widgets out on.
struct Sheet {
    platform::Surface surface{SDL_CreateRGBSurfaceWithFormat(0, 1280, 720, 32, SDL_PIXELFORMAT_RGB888)};
    platform::Renderer renderer{SDL_CreateSoftwareRenderer(surface.get())};
    render::Canvas canvas{renderer.get(), platform::findResources()};
    settings::Look look;
    gui::Page page{canvas, look, gui::PageLayout(canvas.size())};
};

} // namespace minipong::test
