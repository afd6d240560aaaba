#pragma once

#include "minipong/game/world.hpp"
#include "minipong/gui/dialog.hpp"
#include "minipong/settings/look.hpp"
#include "minipong/settings/rule_edits.hpp"
#include "minipong/storage/saved_game.hpp"

/// How a game stands, in words and dialogues.
namespace minipong::play {

/// A result comes up after this long, so that the last moment is seen and a held key does not dismiss it.
inline constexpr double kResultDelaySeconds = 0.7;

/// How far a game has come, in one line.
std::string progressLine(const game::World& world);
std::string progressLine(const storage::SaveSummary& game);

/// The difficulty or the opponent, from its name in files.
std::string variantLabel(game::Mode mode, const std::string& variant);

const char* labelOf(storage::Assist assist);

gui::Dialog levelClearDialog(const game::World& world, const storage::PlayLog& log,
                             std::vector<gui::MenuItem> items);

gui::Dialog gameOverDialog(const game::World& world, const storage::PlayLog& log,
                           const settings::CustomTexts& texts, bool isNewBest,
                           std::vector<gui::MenuItem> items);

/// Asks what to do about edits of the settings `file` that a saved game has missed.
gui::Dialog editsDialog(const Path& file, const std::vector<settings::RuleEdit>& edits,
                        std::vector<gui::MenuItem> items);

} // namespace minipong::play
