#include "minipong/editor/level_check.hpp"

#include "minipong/base/text.hpp"
#include "minipong/game/computer.hpp"
#include "minipong/game/step.hpp"

namespace minipong::editor {

std::vector<Cell> sealedBricks(const game::Level& level) {
    const game::Bricks bricks = buildBricks(level, {});
    const game::BrickGrid& grid = bricks.wall;
    std::vector<bool> reached(grid.end());
    // The wall's last row is its spare one, which is empty and open to the paddle.
    std::vector<int> open{grid.end() - 1};
    while (!open.empty()) {
        const int cell = open.back();
        open.pop_back();
        for (const int neighbour : grid.neighboursOf(cell, false)) {
            const game::Brick& brick = bricks.cells[neighbour];
            if (!reached[neighbour] &&
                (!brick.stands() || brick.mustGo() || brick.type().kind->role == game::BrickRole::gate)) {
                reached[neighbour] = true;
                open.push_back(neighbour);
            }
        }
    }
    std::vector<Cell> sealed;
    for (int cell = 0; cell < grid.end(); ++cell) {
        if (bricks.cells[cell].mustGo() && !reached[cell]) {
            sealed.push_back({cell % grid.columns, cell / grid.columns});
        }
    }
    return sealed;
}

Text warningFor(const game::Level& level) {
    if (level.requiredCount() == 0) {
        return tr("There is nothing to break yet.");
    }
    const std::size_t sealed = sealedBricks(level).size();
    return sealed == 0 ? "" : tr("Bricks sealed in by walls: {bricks}", sealed);
}

Trial::Trial(game::Level level) : level_(std::move(level)), world_(nextGame()) {}

void Trial::advance(int ticks) {
    game::Events unheard;
    for (; ticks > 0 && !isOver(); --ticks) {
        unheard.clear();
        step(world_, autoplayInput(world_), unheard);
        gaveUp_ = world_.secondsOf(world_.tick) > kGiveUpSeconds;
        if (world_.progress.cleared) {
            seconds_.push_back(world_.secondsOf(world_.progress.clock));
            std::ranges::sort(seconds_);
            world_ = nextGame();
        }
    }
}

double Trial::proposedGoldSeconds() const {
    constexpr double kRoundTo = 5;
    return kRoundTo * (std::floor(typicalSeconds() / kRoundTo) + 1);
}

game::World Trial::nextGame() const {
    return game::createWorld({.lives = 0}, seconds_.size() + 1, {level_});
}

} // namespace minipong::editor
