#pragma once

#include "minipong/content/level_set.hpp"

namespace minipong::content {

/// The levels of one run: three worlds of `pool` in their order, each with two levels and a boss. The seed
/// also mirrors them, changes their tempo, and hides their pickups and some explosives.
LevelSet drawRun(const LevelSet& pool, std::uint64_t seed);

/// Left for right. Nothing if a part steers, which would then go backwards.
std::optional<game::Level> mirrored(game::Level level);

} // namespace minipong::content
