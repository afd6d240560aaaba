#pragma once

#include "minipong/base/enum_array.hpp"

#include <cstdint>
#include <string>

namespace minipong::settings {

enum class Sound : std::uint8_t {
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
    smash,
    whiff,
    pull,
    bumper,
    portal,
    gate,
    snap,
    bossRoar,
    bossHit,
    bossDeath,
    warning,
    stun,
    worldClear,
    zap,
    beam,
    ignite,
    hatch,
    perk,
    titleMusic,
    playMusic, ///< Has no file of its own. A player's stands in for all that follow.
    daybreakMusic,
    wildwoodMusic,
    deepBlueMusic,
    funfairMusic,
    orbitMusic,
    bossMusic,
    duelMusic
};

} // namespace minipong::settings

namespace minipong {

template <>
inline constexpr auto kNames<settings::Sound> = std::to_array<std::string_view>(
    {"paddle",        "wall",         "brick",      "crack",     "metal",         "explosion",
     "grow",          "serve",        "lost",       "goal",      "goodPickup",    "badPickup",
     "shot",          "lightning",    "levelClear", "win",       "gameOver",      "menuMove",
     "menuSelect",    "countdown",    "smash",      "whiff",     "pull",          "bumper",
     "portal",        "gate",         "snap",       "bossRoar",  "bossHit",       "bossDeath",
     "warning",       "stun",         "worldClear", "zap",       "beam",          "ignite",
     "hatch",         "perk",         "titleMusic", "playMusic", "daybreakMusic", "wildwoodMusic",
     "deepBlueMusic", "funfairMusic", "orbitMusic", "bossMusic", "duelMusic"});

} // namespace minipong

namespace minipong::settings {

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

} // namespace minipong::settings
