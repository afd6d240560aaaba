#pragma once

#include "minipong/base/enum_array.hpp"
#include "minipong/settings/keys.hpp"

#include <cstdint>
#include <vector>

namespace minipong::settings {

/// Each player has their own keys for the actions before `pause`.
enum class Action : std::uint8_t {
    left,
    right,
    up,
    down,
    serve,
    fast,
    tiltLeft,
    tiltRight,
    pause,
    rewind,
    moreBalls,
    fewerBalls,
    mute,
    overlay,
    fullscreen
};

/// In the order of SDL's controller buttons.
enum class PadButton : std::uint8_t {
    a,
    b,
    x,
    y,
    back,
    guide,
    start,
    leftStick,
    rightStick,
    leftShoulder,
    rightShoulder,
    up,
    down,
    left,
    right,
    none
};

/// What "left" means when the field is turned.
enum class KeyFrame : std::uint8_t { field, screen };

} // namespace minipong::settings

namespace minipong {

template <>
inline constexpr auto kNames<settings::Action> = std::to_array<std::string_view>(
    {"left", "right", "up", "down", "serve", "fast", "tiltLeft", "tiltRight", "pause", "rewind", "moreBalls",
     "fewerBalls", "mute", "overlay", "fullscreen"});
template <>
inline constexpr auto kNames<settings::PadButton> =
    std::to_array<std::string_view>({"a", "b", "x", "y", "back", "guide", "start", "leftStick", "rightStick",
                                     "leftShoulder", "rightShoulder", "up", "down", "left", "right", "none"});
template <>
inline constexpr auto kNames<settings::KeyFrame> = std::to_array<std::string_view>({"field", "screen"});

} // namespace minipong

namespace minipong::settings {

constexpr bool isPerPlayer(Action action) {
    return action < Action::pause;
}

using Keys = std::vector<Key>;

/// So many people can share the keyboard. Any others need a controller.
inline constexpr int kKeySets = 2;

struct Controls {
    /// For the first seats. The actions that are not per player are in the first.
    std::array<EnumArray<Action, Keys>, kKeySets> keys{};
    EnumArray<Action, PadButton> pad{};
    KeyFrame relativeTo = KeyFrame::field;
    bool mouse = true;
    bool rumble = true;

    bool operator==(const Controls&) const = default;
};

Controls defaultControls();

/// The setting that holds a player's keys for an action.
std::string keysPath(int player, Action action);
std::string padPath(Action action);

} // namespace minipong::settings
