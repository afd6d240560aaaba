#pragma once

#include "minipong/base/text.hpp"
#include "minipong/editor/level_grid.hpp"
#include "minipong/game/world.hpp"

namespace minipong::editor {

/// The bricks that must go, but that no ball can reach without breaking a wall.
std::vector<Cell> sealedBricks(const game::Level& level);

/// What is wrong with the level, for the player; empty if nothing is.
Text warningFor(const game::Level& level);

/// The computer plays a level a few times under the standard rules, with endless lives. It does so in
/// slices, so that the window stays alive.
class Trial {
public:
    static constexpr int kGames = 5;
    static constexpr double kGiveUpSeconds = 30 * 60;

    explicit Trial(game::Level level);

    void advance(int ticks);
    bool isOver() const { return gaveUp_ || std::ssize(seconds_) == kGames; }
    bool gaveUp() const { return gaveUp_; }

    /// How long each game so far took, quickest first.
    const std::vector<double>& seconds() const { return seconds_; }

    // These two need a finished game.
    double typicalSeconds() const { return seconds_[seconds_.size() / 2]; }
    double proposedGoldSeconds() const;

private:
    game::World nextGame() const;

    game::Level level_;
    std::vector<double> seconds_;
    bool gaveUp_ = false;
    game::World world_;
};

} // namespace minipong::editor
