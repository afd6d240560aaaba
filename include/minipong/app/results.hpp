#pragma once

#include "minipong/data/look.hpp"
#include "minipong/game/world.hpp"
#include "minipong/storage/records.hpp"
#include "minipong/ui/dialog.hpp"

/// What a finished level or game comes to.
namespace minipong::app {

/// A result comes up after this long, so that the last moment is seen and a held key does not dismiss it.
inline constexpr double kResultDelaySeconds = 0.7;

/// What the game has achieved so far.
storage::Record resultOf(const game::World& world);

/// How far a game has come, in one line.
std::string progressLine(const game::World& world);

ui::Dialog levelClearDialog(const game::World& world, std::vector<ui::MenuItem> items);

ui::Dialog gameOverDialog(const game::World& world, const data::CustomTexts& texts, bool isNewBest,
                          std::vector<ui::MenuItem> items);

} // namespace minipong::app
