#pragma once

#include "minipong/content/level_set.hpp"

namespace minipong::content {

/// The set in the game's own format, with one row of bricks a line so that the levels can be seen in it.
std::string writeJsonSet(const LevelSet& set);

/// The rules that are not the usual ones, as a file has them.
std::string levelRulesText(const game::LevelRules& rules);

/// Likewise its members "boss" and "parts", where it has them.
std::vector<std::string> partsAndBossOf(const game::Level& level);

} // namespace minipong::content
