#pragma once

#include "minipong/data/enum_array.hpp"

#include <string>

namespace minipong::data {

enum class Sound {
    paddle,
    wall,
    brick,
    crack,
    metal,
    explosion,
    grow,
    serve,
    lost,
    goal,
    goodPickup,
    badPickup,
    shot,
    lightning,
    levelClear,
    win,
    gameOver,
    menuMove,
    menuSelect,
    countdown,
    titleMusic,
    playMusic
};

template <>
inline constexpr auto kNames<Sound> = std::to_array<std::string_view>(
    {"paddle",   "wall",     "brick",      "crack",     "metal",      "explosion", "grow",       "serve",
     "lost",     "goal",     "goodPickup", "badPickup", "shot",       "lightning", "levelClear", "win",
     "gameOver", "menuMove", "menuSelect", "countdown", "titleMusic", "playMusic"});

constexpr bool isMusic(Sound sound) {
    return sound >= Sound::titleMusic;
}

struct SoundSettings {
    double effectsVolume = 0.8;
    double musicVolume = 0.6;
    bool mute = false;
    EnumArray<Sound, std::string> files{}; ///< Empty for the game's own.

    bool operator==(const SoundSettings&) const = default;
};

} // namespace minipong::data
