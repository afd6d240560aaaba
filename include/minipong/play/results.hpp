#pragma once

#include "minipong/base/text.hpp"
#include "minipong/game/world.hpp"
#include "minipong/gui/dialog.hpp"
#include "minipong/settings/look.hpp"
#include "minipong/settings/rule_edits.hpp"
#include "minipong/storage/saved_game.hpp"

/// How a game stands, in words and dialogues.
namespace minipong::play {

/// How far a game has come, in one line.
Text progressLine(const game::World& world);
Text progressLine(const storage::SaveSummary& game);

/// The difficulty or the opponent, from its name in files.
Text variantLabel(game::Mode mode, const std::string& variant);

Text labelOf(storage::Assist assist);

/// A record of that mode, with the words that say what it is.
Text bestLine(game::Mode mode, std::int64_t best);

/// For the level that has just been cleared; none for one with a time limit.
game::Medal medalOf(const game::World& world);

/// Each says if it is custom.
Text scoreLine(const game::World& world, const storage::PlayLog& log);
Text timeLine(const game::World& world, const storage::PlayLog& log);

gui::Dialog clearDialog(const game::World& world, const storage::PlayLog& log,
                        std::vector<gui::MenuItem> items);

/// A level that was tried once more has been cleared, or lost.
gui::Dialog retryDialog(const game::World& world, const storage::PlayLog& log,
                        std::vector<gui::MenuItem> items);

gui::Dialog finalDialog(const game::World& world, const storage::PlayLog& log,
                        const settings::CustomTexts& texts, bool isNewBest, std::vector<gui::MenuItem> items);

/// Asks what to do about edits of the settings `file` that a saved game has missed.
gui::Dialog editsDialog(const Path& file, const std::vector<settings::RuleEdit>& edits,
                        std::vector<gui::MenuItem> items);

} // namespace minipong::play
