#include "minipong/platform/mixer.hpp"

#include "minipong/platform/system.hpp"

#include <SDL_mixer.h>

#include <utility>

namespace minipong::platform {
namespace {

/// 12 ms: short enough for a bounce to sound when it is seen.
constexpr int kBufferFrames = 512;
constexpr int kVoices = 32;

} // namespace

void Mixer::open() {
    // Without a sound card ALSA prints a page of complaints, though that is no fault.
    runQuietly([this] {
        // SDL picks its driver when it starts. Starting again can take 100 ms, so that needs a reason.
        const bool hasServer = hasSoundServer();
        if (std::exchange(hadSoundServer_, hasServer) != hasServer || !driver_ || !driver_->started()) {
            driver_.emplace(SDL_INIT_AUDIO);
        }
        open_ = driver_->started() &&
                Mix_OpenAudioDevice(kSampleRate, AUDIO_S16SYS, kSpeakers, kBufferFrames, nullptr, 0) == 0;
    });
    if (open_) {
        Mix_AllocateChannels(kVoices);
    }
}

void Mixer::close() {
    if (std::exchange(open_, false)) {
        Mix_CloseAudio();
    }
}

} // namespace minipong::platform
