#pragma once

#include "minipong/base/enum_array.hpp"

#include <cstdint>

namespace minipong::settings {

/// Where a game is set: the backdrop behind the field.
enum class Place : std::uint8_t { daybreak, wildwood, deepBlue, funfair, orbit };

} // namespace minipong::settings

namespace minipong {

template <>
inline constexpr auto kNames<settings::Place> =
    std::to_array<std::string_view>({"daybreak", "wildwood", "deepBlue", "funfair", "orbit"});

} // namespace minipong
