#include "minipong/platform/gpu.hpp"

#include <SDL_opengl.h>

#include <algorithm>
#include <array>
#include <filesystem>

namespace minipong::platform {

bool mayHaveGpu() {
    if (std::string_view(SDL_GetPlatform()) != "Linux") {
        return true;
    }
    std::error_code unreadable;
    return std::ranges::any_of(
        std::array{"/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"},
        [&](const char* device) { return std::filesystem::exists(device, unreadable); });
}

bool isAccelerated(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer, &info);
    return (info.flags & SDL_RENDERER_ACCELERATED) != 0;
}

bool isEmulated(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer, &info);
    if (!std::string_view(info.name).starts_with("opengl")) {
        return false;
    }
    using GetString = const char*(GLAPIENTRY*)(GLenum);
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): OpenGL's functions come untyped.
    const auto getString = reinterpret_cast<GetString>(SDL_GL_GetProcAddress("glGetString"));
    const char* name = getString != nullptr ? getString(GL_RENDERER) : nullptr;
    return name != nullptr && isEmulatorName(name);
}

bool isEmulatorName(std::string_view name) {
    return std::ranges::any_of(
        std::array{"llvmpipe", "softpipe", "Software Rasterizer", "Basic Render Driver"},
        [name](const char* emulator) { return name.contains(emulator); });
}

} // namespace minipong::platform
