#include "minipong/platform/sound_file.hpp"

#include "minipong/base/text.hpp"

namespace minipong::platform {
namespace {

template <typename Sound>
Sound* loaded(Sound* sound) {
    if (sound == nullptr) {
        // The mixer's own words name whichever decoder it tried last.
        throw SystemError(tr("it is damaged, or not a sound such as WAV, OGG or MP3"));
    }
    return sound;
}

double secondsOf(const std::string& file) {
    // Music cannot be every kind of WAV that an effect can. Unconverted, a WAV takes a few times its file at
    // most.
    SDL_AudioSpec wave{};
    Uint8* samples = nullptr;
    Uint32 bytes = 0;
    if (SDL_LoadWAV(file.c_str(), &wave, &samples, &bytes) != nullptr) {
        SDL_FreeWAV(samples);
        return 8.0 * bytes / SDL_AUDIO_BITSIZE(wave.format) / wave.channels / wave.freq;
    }
    const Music stream(loaded(Mix_LoadMUS_RW(SDL_RWFromFile(file.c_str(), "rb"), SDL_TRUE)));
    const double seconds = Mix_MusicDuration(stream.get());
    if (seconds <= 0) {
        throw SystemError(tr("its length cannot be told; use a WAV, OGG or MP3 file"));
    }
    return seconds;
}

} // namespace

Chunk loadEffect(const Path& file) {
    requireSizeWithin(file, kMaxEffectMegabytes);
    const double seconds = secondsOf(file.string());
    if (seconds > kMaxEffectSeconds) {
        throw SystemError(tr("it lasts {seconds} seconds, and the limit for an effect is {limit}",
                             decimal(std::ceil(seconds), 0), kMaxEffectSeconds));
    }
    return Chunk(loaded(Mix_LoadWAV(file.string().c_str())));
}

Music loadMusic(const Path& file) {
    requireSizeWithin(file, kMaxMusicMegabytes);
    return Music(loaded(Mix_LoadMUS(file.string().c_str())));
}

} // namespace minipong::platform
