#pragma once

#include "minipong/content/level_set.hpp"
#include "minipong/game/world.hpp"
#include "minipong/settings/settings.hpp"

/// The JSON that the command line prints.
namespace minipong::cli {

/// One line.
std::string stateReport(const game::World& world, bool full = false);

std::string settingsReport(const settings::Settings& settings);
std::string levelsReport(const content::LevelSet& set);

std::string perksReport(const game::PerkBook& book);

} // namespace minipong::cli
