#include "minipong/platform/sdl.hpp"

#include "minipong/base/system_text.hpp"

namespace minipong::platform {

void throwSdlError(std::string_view attempt) {
    throw SystemError(fmt::format(text::kCannotStart, attempt, SDL_GetError()));
}

} // namespace minipong::platform
