#pragma once

#include "minipong/base/problems.hpp"
#include "minipong/platform/cues.hpp"
#include "minipong/platform/mixer.hpp"
#include "minipong/platform/sound_file.hpp"
#include "minipong/settings/settings.hpp"

#include <map>

namespace minipong::platform {

/// Effects and music. While there is no sound device all of it does nothing.
class Audio {
public:
    explicit Audio(Path soundsFolder) : folder_(std::move(soundsFolder)) {}
    ~Audio() { unload(); }
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// Sets the volumes, and loads the files that the settings put in place of the game's own.
    void configure(const settings::Settings& settings, Problems& problems);

    /// Lets go of a device that the event says is gone.
    void handle(const SDL_Event& event);

    /// Looks for a device now and then, while there is none.
    void advance(double seconds, Problems& problems);

    void play(const Cue& cue);

    /// Loops this piece, or none. Asking for the one that is playing changes nothing.
    void playMusic(std::optional<settings::Sound> piece);

private:
    struct Sample {
        std::vector<Uint8> samples; ///< What the chunk of a raised note borrows.
        Chunk chunk;
    };

    void loadReplacements(Problems& problems);
    void unload();
    void updateMusic();
    const std::optional<Path>& replacementOf(settings::Sound sound) const;
    Path fileOf(settings::Sound sound) const;
    Mix_Chunk* chunkFor(settings::Sound sound, int semitones);
    void stopMusic();

    Mixer mixer_;
    double sinceAttempt_ = 0; ///< Seconds since a device was looked for.
    Path folder_;
    settings::SoundSettings settings_;
    EnumArray<settings::Sound, std::optional<Path>> replacements_;
    std::map<std::pair<settings::Sound, int>, Sample> effects_;
    std::optional<settings::Sound> wantedPiece_;
    std::optional<settings::Sound> piece_;
    Music music_;
};

} // namespace minipong::platform
