#pragma once

#include "minipong/platform/sdl.hpp"

#include <optional>

namespace minipong::platform {

/// SDL_mixer's hold on the sound device, which may be missing at the start or go away.
class Mixer {
public:
    static constexpr int kSampleRate = 44'100;
    static constexpr int kSpeakers = 2;

    Mixer() { open(); }
    ~Mixer() { close(); }
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    bool isOpen() const { return open_; }

    /// Takes the system's default device, if it has one by now.
    void open();

    /// All chunks and music must have been freed.
    void close();

private:
    std::optional<Subsystem> driver_;
    bool hadSoundServer_ = false;
    bool open_ = false;
};

} // namespace minipong::platform
