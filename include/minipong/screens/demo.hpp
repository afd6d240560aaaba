#pragma once

#include "minipong/app/game_choice.hpp"
#include "minipong/play/game_loop.hpp"

namespace minipong::screens {

/// A game that the computer plays over and over, for a menu to show.
class Demo {
public:
    /// Starts anew, unless it is showing just that.
    void show(const game::Rules& rules, const storage::SharedSet& levels, std::uint64_t seed);
    void advance(double seconds);

    render::Frame frame() const { return loop_.frameOf(world_); }
    const content::LevelSet& set() const { return levels_->set; }

private:
    void start(std::uint64_t seed);

    game::Rules rules_;
    storage::SharedSet levels_;
    game::World world_;
    play::GameLoop loop_;
};

} // namespace minipong::screens
