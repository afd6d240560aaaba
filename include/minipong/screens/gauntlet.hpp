#pragma once

#include "minipong/app/context.hpp"
#include "minipong/storage/run_ticket.hpp"

/// The Gauntlet's screens, and the ways into a run.
namespace minipong::screens {

std::unique_ptr<app::Screen> gauntletScreen(app::Context& context, game::Mode mode);

/// All perks, and how to find those that are missing.
std::unique_ptr<app::Screen> collectionScreen(app::Context& context, game::Mode mode);
/// Those of one game.
std::unique_ptr<app::Screen> buildScreen(app::Context& context, const game::World& world);

std::unique_ptr<app::Screen> runScreen(app::Context& context, const app::GameChoice& choice,
                                       const game::RunRules& rules);
std::unique_ptr<app::Screen> runScreen(app::Context& context, storage::ResumedGame resumed);

/// A fusion has been found once it has been taken, and any other perk once it can be offered.
bool isFound(const game::Perk& perk, const storage::Unlocks& unlocks);

/// The levels that runs are drawn from. Null if they cannot be read, and the player is told.
storage::SharedSet runPoolOf(app::Context& context);

/// A new seed, with the perks that the player has opened.
storage::RunTicket newTicket(app::Context& context, game::Mode mode, int step);

/// Leaves all menus, and plays.
void startRun(app::Context& context, game::Mode mode, const storage::RunTicket& ticket);

} // namespace minipong::screens
