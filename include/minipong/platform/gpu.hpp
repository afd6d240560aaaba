#pragma once

#include <SDL.h>

#include <string_view>

/// Without a GPU, OpenGL is emulated at many times the cost of SDL's own software renderer.
namespace minipong::platform {

/// False if there is certainly none. It is quick, since it loads no driver.
bool mayHaveGpu();

/// Whether a renderer that was just made runs on the processor after all, as in a virtual machine with no 3D.
bool isEmulated(SDL_Renderer& renderer);

/// The same, going by OpenGL's name for it.
bool isEmulatorName(std::string_view name);

bool isAccelerated(SDL_Renderer& renderer);

} // namespace minipong::platform
