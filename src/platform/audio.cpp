#include "minipong/platform/audio.hpp"

#include "minipong/base/text.hpp"
#include "minipong/platform/soundtrack.hpp"

#include <fmt/format.h>

namespace minipong::platform {
namespace {

/// Leaves room for many voices to add up without clipping.
constexpr double kHeadroom = 0.6;
constexpr int kMusicFadeMs = 300;
/// No event announces a sound server that has come back, so a missing device is looked for this often.
constexpr double kRetrySeconds = 1;

/// The major pentatonic scale, in which any run of notes sounds well.
constexpr std::array<int, kScaleSteps> kSemitones{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26};

int mixerVolume(double share) {
    return static_cast<int>(std::lround(share * kHeadroom * MIX_MAX_VOLUME));
}

/// Samples that are taken for a higher rate than they have come out higher.
std::vector<Uint8> raised(const Mix_Chunk& chunk, int semitones) {
    const auto rate = static_cast<int>(Mixer::kSampleRate * std::exp2(semitones / 12.0));
    SDL_AudioCVT conversion{};
    SDL_BuildAudioCVT(&conversion, AUDIO_S16SYS, Mixer::kSpeakers, rate, AUDIO_S16SYS, Mixer::kSpeakers,
                      Mixer::kSampleRate);
    std::vector<Uint8> samples(chunk.abuf, chunk.abuf + chunk.alen);
    samples.resize(samples.size() * conversion.len_mult);
    conversion.buf = samples.data();
    conversion.len = static_cast<int>(chunk.alen);
    SDL_ConvertAudio(&conversion);
    return {samples.begin(), samples.begin() + conversion.len_cvt};
}

} // namespace

void Audio::configure(const settings::Settings& settings, Problems& problems) {
    const bool sameFiles = settings.sound.files == settings_.files;
    settings_ = settings.sound;
    if (!sameFiles) {
        unload();
        for (const settings::Sound sound : allOf<settings::Sound>()) {
            replacements_[sound] = findFile(settings, settings_.files[sound]);
        }
        loadReplacements(problems);
    }
    updateMusic();
}

void Audio::handle(const SDL_Event& event) {
    // Devices that are not in use are number 0.
    if (event.type == SDL_AUDIODEVICEREMOVED && event.adevice.which != 0) {
        unload();
        mixer_.close();
    }
}

void Audio::advance(double seconds, Problems& problems) {
    sinceAttempt_ += seconds;
    if (!mixer_.isOpen() && sinceAttempt_ >= kRetrySeconds) {
        sinceAttempt_ = 0;
        mixer_.open();
        loadReplacements(problems);
        updateMusic();
    }
}

void Audio::play(const Cue& cue) {
    // The key of a player's own sounds is not known.
    const bool areOwn = piece_ && !replacementOf(*piece_) && !replacementOf(cue.sound);
    const int semitones = kSemitones.at(cue.scaleStep) + (areOwn ? transpositionOf(cue.sound, *piece_) : 0);
    Mix_Chunk* chunk = mixer_.isOpen() && !settings_.mute ? chunkFor(cue.sound, semitones) : nullptr;
    if (chunk == nullptr) {
        return;
    }
    int voice = Mix_GroupAvailable(-1);
    if (voice < 0) {
        voice = Mix_GroupOldest(-1);
        Mix_HaltChannel(voice);
    }
    const auto level = [](double share) { return static_cast<Uint8>(255 * std::min(1.0, share)); };
    Mix_SetPanning(voice, level(1 - cue.pan), level(1 + cue.pan));
    Mix_Volume(voice, mixerVolume(settings_.effectsVolume * cue.volume));
    Mix_PlayChannel(voice, chunk, 0);
}

void Audio::playMusic(std::optional<settings::Sound> piece) {
    wantedPiece_ = piece;
    updateMusic();
}

void Audio::loadReplacements(Problems& problems) {
    for (const settings::Sound sound : allOf<settings::Sound>()) {
        std::optional<Path>& file = replacements_[sound];
        if (!file || !mixer_.isOpen()) {
            continue;
        }
        try {
            if (isMusic(sound)) {
                loadMusic(*file); // Only to try it, since it is opened anew to be played.
            } else {
                effects_[{sound, 0}] = {.samples = {}, .chunk = loadEffect(*file)};
            }
        } catch (const std::runtime_error& error) {
            problems.warn(tr("sound.{sound}: cannot play \"{file}\": {cause}", nameOf(sound),
                             settings_.files[sound], messageOf(error)));
            file.reset();
        }
    }
}

void Audio::unload() {
    stopMusic();
    effects_.clear();
}

void Audio::updateMusic() {
    if (!mixer_.isOpen()) {
        return;
    }
    Mix_VolumeMusic(mixerVolume(settings_.musicVolume));
    const std::optional<settings::Sound> piece =
        settings_.mute || settings_.musicVolume == 0 ? std::nullopt : wantedPiece_;
    if (piece == piece_) {
        return;
    }
    stopMusic();
    piece_ = piece;
    if (piece) {
        music_.reset(Mix_LoadMUS(fileOf(*piece).string().c_str()));
        Mix_FadeInMusic(music_.get(), -1, kMusicFadeMs);
    }
}

const std::optional<Path>& Audio::replacementOf(settings::Sound sound) const {
    constexpr settings::Sound kInPlay = settings::Sound::playMusic;
    return replacements_[sound > kInPlay && !replacements_[sound] ? kInPlay : sound];
}

Path Audio::fileOf(settings::Sound sound) const {
    return replacementOf(sound).value_or(folder_ /
                                         fmt::format("{}.{}", nameOf(sound), isMusic(sound) ? "ogg" : "wav"));
}

Mix_Chunk* Audio::chunkFor(settings::Sound sound, int semitones) {
    const auto [plain, isNew] = effects_.try_emplace({sound, 0});
    if (isNew) {
        plain->second.chunk.reset(Mix_LoadWAV(fileOf(sound).string().c_str()));
    }
    Sample& effect = effects_[{sound, semitones}];
    if (!effect.chunk && plain->second.chunk) {
        effect.samples = raised(*plain->second.chunk, semitones);
        effect.chunk.reset(
            Mix_QuickLoad_RAW(effect.samples.data(), static_cast<Uint32>(effect.samples.size())));
    }
    return effect.chunk.get();
}

void Audio::stopMusic() {
    Mix_HaltMusic();
    music_.reset();
    piece_.reset();
}

} // namespace minipong::platform
