#pragma once

#include "minipong/data/level_set.hpp"

namespace minipong::data {

/// The set in the game's own format, with one row of bricks a line so that the levels can be seen in it.
std::string writeJsonSet(const LevelSet& set);

} // namespace minipong::data
