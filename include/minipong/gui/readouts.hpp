#pragma once

#include "minipong/game/world.hpp"
#include "minipong/gui/widget.hpp"

/// The figures of a game, as blocks for the panels around the field.
namespace minipong::gui {

/// What the panels show that the world does not know.
struct HudNotes {
    std::int64_t best = 0;
    Text notCounted{}; ///< A label for a score that is no standard record, and why not.
    Text cause{};
    Text stillCounts{};
    Text chapter{};
};

/// The blocks of the mode's first or second panel.
Widgets readoutsOf(const Page& page, const game::World& world, std::size_t panel, const HudNotes& notes);

/// One for each running effect.
Widgets effectReadouts(const Page& page, const game::World& world);

/// Whoever has that seat: you, a player by number, or the computer by its name.
Text nameOfSeat(const game::Rules& rules, int seat);

/// The scores in one line, in the order of the panels.
Text matchScore(game::Mode mode, const std::vector<std::int64_t>& scores);

} // namespace minipong::gui
