#include "minipong/platform/sdl.hpp"

#include "minipong/base/text.hpp"

namespace minipong::platform {

void throwSdlError(const Phrase& attempt) {
    throw SystemError(tr("cannot {action}: {cause}", attempt, SDL_GetError()));
}

} // namespace minipong::platform
