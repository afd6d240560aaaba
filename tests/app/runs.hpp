#pragma once

#include "minipong/screens/gauntlet.hpp"

#include "player.hpp"

namespace minipong::test {

/// A run under the usual rules, whose levels are each one brick that the first serve cannot miss.
inline void startQuickRun(Desk& desk, int levels = 9) {
    app::Context& context = desk.context();
    const storage::RunTicket ticket = screens::newTicket(context, game::kGauntlet, 1);
    game::Level level{.title = "A quick one"};
    level.bricks.setRow(0, "a");
    const auto set = std::make_shared<const storage::NamedSet>(
        storage::NamedSet{storage::kGauntletId, {"Gauntlet", std::vector(levels, level)}, ticket.course()});
    context.screens.popToTitle();
    context.screens.push(screens::runScreen(context, {game::kGauntlet, set, {}, ticket.seed}, ticket.rules));
    desk.wait(0.025);
}

/// Clears the level, and takes the first of all that is offered.
inline void clearAndChoose(Desk& desk) {
    clearLevel(desk);
    desk.wait(0.5, 10);
    for (int choice = 0; choice < 4 && desk.world()->run.awaitsChoice(); ++choice) {
        desk.tap({kEnter});
    }
    desk.wait(0.05);
}

} // namespace minipong::test
