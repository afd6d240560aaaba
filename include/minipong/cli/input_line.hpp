#pragma once

#include "minipong/base/files.hpp"
#include "minipong/base/problems.hpp"
#include "minipong/game/input.hpp"
#include "minipong/game/world.hpp"

namespace minipong::cli {

inline constexpr std::size_t kMaxInputLineBytes = 4096;

/// The input that a program gives to "simulate --inputs": a JSON object for the first player, or a list with
/// one for each person. Throws FileError if it is neither.
game::Input readInputLine(const Source& line, const game::World& world, Problems& problems);

} // namespace minipong::cli
