#pragma once

#include "minipong/base/enum_array.hpp"
#include "minipong/game/level.hpp"
#include "minipong/game/person.hpp"

/// What the game's enumerations are called in files and on the command line.
namespace minipong {

template <>
inline constexpr auto kNames<game::Difficulty> = std::to_array<std::string_view>({"easy", "normal", "hard"});
template <>
inline constexpr auto kNames<game::Opponent> =
    std::to_array<std::string_view>({"snail", "moth", "fox", "owl", "mantis", "human"});
template <>
inline constexpr auto kNames<game::Bounce> = std::to_array<std::string_view>({"aimed", "mirror", "flip"});
template <>
inline constexpr auto kNames<game::Skill> = std::to_array<std::string_view>({"novice", "regular", "expert"});
template <>
inline constexpr auto kNames<game::PaddleShape> = std::to_array<std::string_view>({"flat", "trapezoid"});
template <>
inline constexpr auto kNames<game::PaddleMotion> =
    std::to_array<std::string_view>({"direct", "accelerating", "inertia"});
template <>
inline constexpr auto kNames<game::Medal> =
    std::to_array<std::string_view>({"none", "bronze", "silver", "gold"});

} // namespace minipong
