#pragma once

#include "minipong/base/files.hpp"
#include "minipong/platform/sdl.hpp"

#include <SDL_mixer.h>

/// Sounds from players' files. The mixer must be open.
namespace minipong::platform {

using Chunk = Handle<Mix_Chunk, Mix_FreeChunk>;
using Music = Handle<Mix_Music, Mix_FreeMusic>;

/// An effect is decoded whole, to 10.6 MB a minute.
inline constexpr int kMaxEffectSeconds = 60;
inline constexpr std::size_t kMaxEffectMegabytes = 32;
/// Music is decoded as it plays, so it may have any length.
inline constexpr std::size_t kMaxMusicMegabytes = 256;

/// Both throw std::runtime_error with the reason, or the limit that the file is over.
Chunk loadEffect(const Path& file);
Music loadMusic(const Path& file);

} // namespace minipong::platform
