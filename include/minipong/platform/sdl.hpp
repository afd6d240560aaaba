#pragma once

#include "minipong/base/problems.hpp"

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string_view>

namespace minipong::platform {

/// The game has stood still, unseen by its loop, while the user held the window's frame.
inline constexpr Uint32 kFrameHeldEvent = SDL_USEREVENT;

/// Something that the game cannot do without has failed. The message is for the player.
class SystemError : public Error {
public:
    using Error::Error;
};

/// Throws SystemError with SDL's reason. `attempt` completes "cannot …".
[[noreturn]] void throwSdlError(const Phrase& attempt);

template <auto Free>
struct Freer {
    template <typename Resource>
    void operator()(Resource* resource) const {
        Free(resource); // NOLINT(cppcoreguidelines-no-malloc): this is the RAII that the check asks for.
    }
};

/// Owns what an SDL function made, and hands it to `Free` in the end.
template <typename Resource, auto Free>
using Handle = std::unique_ptr<Resource, Freer<Free>>;

using Surface = Handle<SDL_Surface, SDL_FreeSurface>;
using Texture = Handle<SDL_Texture, SDL_DestroyTexture>;
using Renderer = Handle<SDL_Renderer, SDL_DestroyRenderer>;

template <typename Resource>
Resource* required(Resource* resource, const Phrase& attempt) {
    if (resource == nullptr) {
        throwSdlError(attempt);
    }
    return resource;
}

/// Keeps parts of SDL running for as long as it lives.
class Subsystem {
public:
    explicit Subsystem(Uint32 flags) : flags_(SDL_InitSubSystem(flags) == 0 ? flags : 0) {}
    ~Subsystem() { SDL_QuitSubSystem(flags_); }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    bool started() const { return flags_ != 0; }

private:
    Uint32 flags_;
};

} // namespace minipong::platform
