#pragma once

#include "minipong/data/level_set.hpp"
#include "minipong/data/settings.hpp"
#include "minipong/game/world.hpp"

/// The JSON that the command line prints.
namespace minipong::data {

/// One line.
std::string stateReport(const game::World& world);

std::string settingsReport(const Settings& settings);
std::string levelsReport(const LevelSet& set);

} // namespace minipong::data
