#pragma once

#include "minipong/data/problems.hpp"
#include "minipong/data/settings.hpp"
#include "minipong/platform/sdl.hpp"
#include "minipong/ui/cues.hpp"

#include <SDL_mixer.h>

#include <map>

namespace minipong::platform {

/// Effects and music. With no sound device all of it does nothing.
class Audio {
public:
    explicit Audio(data::Path soundsFolder);
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// Sets the volumes, and loads the files that the settings put in place of the game's own.
    void configure(const data::Settings& settings, data::Problems& problems);

    void play(const ui::Cue& cue);

    /// Loops this piece, or none. Asking for the one that is playing changes nothing.
    void playMusic(std::optional<data::Sound> piece);

private:
    using Chunk = Handle<Mix_Chunk, Mix_FreeChunk>;
    using Music = Handle<Mix_Music, Mix_FreeMusic>;

    struct Effect {
        std::vector<Uint8> samples; ///< What the chunk of a raised note borrows.
        Chunk chunk;
    };

    data::Path fileOf(data::Sound sound) const;
    Mix_Chunk* chunkFor(data::Sound sound, int scaleStep);
    void stopMusic();

    Subsystem subsystem_{SDL_INIT_AUDIO};
    bool open_ = false;
    data::Path folder_;
    data::SoundSettings settings_;
    data::EnumArray<data::Sound, std::optional<data::Path>> replacements_;
    std::map<std::pair<data::Sound, int>, Effect> effects_;
    std::optional<data::Sound> piece_;
    Music music_;
};

} // namespace minipong::platform
