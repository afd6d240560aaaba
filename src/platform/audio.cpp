#include "minipong/platform/audio.hpp"

#include "minipong/data/system_text.hpp"
#include "minipong/platform/system.hpp"

namespace minipong::platform {
namespace {

constexpr int kSampleRate = 44'100;
constexpr int kSpeakers = 2;
/// 12 ms: short enough for a bounce to sound when it is seen.
constexpr int kBufferFrames = 512;
constexpr int kVoices = 32;
/// Leaves room for many voices to add up without clipping.
constexpr double kHeadroom = 0.6;
constexpr int kMusicFadeMs = 300;

/// The major pentatonic scale, in which any run of notes sounds well.
constexpr std::array<int, ui::kScaleSteps> kSemitones{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26};

/// Without a sound card ALSA prints a page of complaints, though that is no fault.
bool openDeviceQuietly() {
    bool opened = false;
    runQuietly([&opened] {
        opened = Mix_OpenAudioDevice(kSampleRate, AUDIO_S16SYS, kSpeakers, kBufferFrames, nullptr, 0) == 0;
    });
    return opened;
}

int mixerVolume(double share) {
    return static_cast<int>(std::lround(share * kHeadroom * MIX_MAX_VOLUME));
}

/// Samples that are taken for a higher rate than they have come out higher.
std::vector<Uint8> raised(const Mix_Chunk& chunk, int semitones) {
    const auto rate = static_cast<int>(kSampleRate * std::exp2(semitones / 12.0));
    SDL_AudioCVT conversion{};
    SDL_BuildAudioCVT(&conversion, AUDIO_S16SYS, kSpeakers, rate, AUDIO_S16SYS, kSpeakers, kSampleRate);
    std::vector<Uint8> samples(chunk.abuf, chunk.abuf + chunk.alen);
    samples.resize(samples.size() * conversion.len_mult);
    conversion.buf = samples.data();
    conversion.len = static_cast<int>(chunk.alen);
    SDL_ConvertAudio(&conversion);
    return {samples.begin(), samples.begin() + conversion.len_cvt};
}

} // namespace

Audio::Audio(data::Path soundsFolder)
    : open_(subsystem_.started() && openDeviceQuietly()), folder_(std::move(soundsFolder)) {
    if (open_) {
        Mix_AllocateChannels(kVoices);
    }
}

Audio::~Audio() {
    if (open_) {
        stopMusic();
        effects_.clear();
        Mix_CloseAudio();
    }
}

void Audio::configure(const data::Settings& settings, data::Problems& problems) {
    const bool sameFiles = settings.sound.files == settings_.files;
    settings_ = settings.sound;
    if (!open_) {
        return;
    }
    Mix_VolumeMusic(mixerVolume(settings_.musicVolume));
    if (sameFiles) {
        return;
    }
    stopMusic();
    effects_.clear();
    for (const data::Sound sound : data::allOf<data::Sound>()) {
        std::optional<data::Path>& file = replacements_[sound];
        file = findFile(settings, settings_.files[sound]);
        if (file &&
            (isMusic(sound) ? !Music(Mix_LoadMUS(file->string().c_str())) : chunkFor(sound, 0) == nullptr)) {
            problems.warn(
                fmt::format(text::kSoundUnreadable, nameOf(sound), settings_.files[sound], Mix_GetError()));
            file.reset();
            effects_.erase({sound, 0});
        }
    }
}

void Audio::play(const ui::Cue& cue) {
    Mix_Chunk* chunk = open_ && !settings_.mute ? chunkFor(cue.sound, cue.scaleStep) : nullptr;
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

void Audio::playMusic(std::optional<data::Sound> piece) {
    if (!open_ || settings_.mute || settings_.musicVolume == 0) {
        piece.reset();
    }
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

data::Path Audio::fileOf(data::Sound sound) const {
    return replacements_[sound].value_or(folder_ /
                                         fmt::format("{}.{}", nameOf(sound), isMusic(sound) ? "ogg" : "wav"));
}

Mix_Chunk* Audio::chunkFor(data::Sound sound, int scaleStep) {
    const auto [plain, isNew] = effects_.try_emplace({sound, 0});
    if (isNew) {
        plain->second.chunk.reset(Mix_LoadWAV(fileOf(sound).string().c_str()));
    }
    Effect& effect = effects_[{sound, scaleStep}];
    if (!effect.chunk && plain->second.chunk) {
        effect.samples = raised(*plain->second.chunk, kSemitones.at(scaleStep));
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
