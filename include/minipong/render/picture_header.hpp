#pragma once

#include "minipong/base/files.hpp"
#include "minipong/physics/vec2.hpp"

#include <SDL.h>

#include <optional>

namespace minipong::render {

struct PictureHeader {
    physics::Vec2 size; ///< In pixels.
    SDL_Surface* (*decode)(SDL_RWops*);
};

/// SDL_image cannot tell a picture's size without decoding it, so this does. Nothing if `bytes` are in no
/// format of pixels that it knows, or the header is damaged. A TGA is known only by the name of its `file`.
std::optional<PictureHeader> readPictureHeader(std::string_view bytes, const Path& file);

} // namespace minipong::render
