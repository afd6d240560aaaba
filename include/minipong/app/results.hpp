#pragma once

#include "minipong/data/look.hpp"
#include "minipong/data/rule_edits.hpp"
#include "minipong/game/world.hpp"
#include "minipong/storage/saved_game.hpp"
#include "minipong/ui/dialog.hpp"

/// How a game stands, in words and dialogues.
namespace minipong::app {

/// A result comes up after this long, so that the last moment is seen and a held key does not dismiss it.
inline constexpr double kResultDelaySeconds = 0.7;

/// How far a game has come, in one line.
std::string progressLine(const game::World& world);
std::string progressLine(const storage::SaveSummary& game);

/// The difficulty or the opponent, from its name in files.
std::string variantLabel(game::Mode mode, const std::string& variant);

const char* labelOf(storage::Assist assist);

ui::Dialog levelClearDialog(const game::World& world, const storage::Conduct& conduct,
                            std::vector<ui::MenuItem> items);

ui::Dialog gameOverDialog(const game::World& world, const storage::Conduct& conduct,
                          const data::CustomTexts& texts, bool isNewBest, std::vector<ui::MenuItem> items);

/// Asks what to do about edits of the settings `file` that a saved game has missed.
ui::Dialog editsDialog(const data::Path& file, const std::vector<data::RuleEdit>& edits,
                       std::vector<ui::MenuItem> items);

} // namespace minipong::app
