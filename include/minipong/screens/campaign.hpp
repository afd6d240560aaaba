#pragma once

#include "minipong/app/context.hpp"
#include "minipong/storage/progress.hpp"

/// What there is to win in a level set, and what that opens.
namespace minipong::screens {

/// One of the game's own files. Null if it cannot be read, and the player is told.
storage::SharedSet loadOwnSet(app::Context& context, const Path& file);

/// As its file has it now, which a saved game may not. Null if that cannot be read, and the player is told.
storage::SharedSet campaignOf(app::Context& context);

/// For each world of the campaign that has one, in their order.
std::vector<storage::SharedSet> bonusRoundsOf(app::Context& context, const content::LevelSet& campaign);

/// Null if the set has no boss.
storage::SharedSet bossRushOf(const storage::SharedSet& whole);

/// On the difficulty that a new game would have.
storage::Progress progressIn(app::Context& context, const storage::NamedSet& whole);
/// Likewise; empty if there is no score yet.
Text bestLineFor(app::Context& context, const storage::NamedSet& levels);

/// The best times of a level, and the time for gold.
Text timesLine(const storage::LevelResult& result, const game::Level& level);

/// What it takes to open a world's bonus round.
Text bonusLine(int medalsNeeded);

} // namespace minipong::screens
