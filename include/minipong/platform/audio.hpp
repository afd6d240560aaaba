#pragma once

#include "minipong/data/problems.hpp"
#include "minipong/data/settings.hpp"
#include "minipong/platform/mixer.hpp"
#include "minipong/platform/sound_file.hpp"
#include "minipong/ui/cues.hpp"

#include <map>

namespace minipong::platform {

/// Effects and music. While there is no sound device all of it does nothing.
class Audio {
public:
    explicit Audio(data::Path soundsFolder) : folder_(std::move(soundsFolder)) {}
    ~Audio() { unload(); }
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// Sets the volumes, and loads the files that the settings put in place of the game's own.
    void configure(const data::Settings& settings, data::Problems& problems);

    /// Lets go of a device that the event says is gone.
    void handle(const SDL_Event& event);

    /// Looks for a device now and then, while there is none.
    void advance(double seconds, data::Problems& problems);

    void play(const ui::Cue& cue);

    /// Loops this piece, or none. Asking for the one that is playing changes nothing.
    void playMusic(std::optional<data::Sound> piece);

private:
    struct Effect {
        std::vector<Uint8> samples; ///< What the chunk of a raised note borrows.
        Chunk chunk;
    };

    void loadReplacements(data::Problems& problems);
    void unload();
    void updateMusic();
    data::Path fileOf(data::Sound sound) const;
    Mix_Chunk* chunkFor(data::Sound sound, int scaleStep);
    void stopMusic();

    Mixer mixer_;
    double sinceAttempt_ = 0; ///< Seconds since a device was looked for.
    data::Path folder_;
    data::SoundSettings settings_;
    data::EnumArray<data::Sound, std::optional<data::Path>> replacements_;
    std::map<std::pair<data::Sound, int>, Effect> effects_;
    std::optional<data::Sound> wantedPiece_;
    std::optional<data::Sound> piece_;
    Music music_;
};

} // namespace minipong::platform
