#pragma once

#include "minipong/gui/dialog.hpp"
#include "minipong/storage/progress.hpp"
#include "minipong/storage/saved_game.hpp"

/// The scenes that take the whole window when something large has been won.
namespace minipong::screens {

/// The last level of a world has just been cleared.
struct WorldResult {
    storage::SharedSet levels;
    storage::Progress progress;
    int world;      ///< From 0.
    bool hasBonus;  ///< Whether or not it is open.
    Text lastLevel; ///< Its time, and the score.
};

gui::Dialog::Scene worldClearScene(WorldResult result);

/// A game has come to the end of its levels.
struct Ending {
    struct Total {
        Text label;
        Text value;
    };

    storage::SharedSet levels;
    storage::Progress progress; ///< In the whole set.
    Text title;
    std::vector<Total> totals;
    Text news; ///< Of the records, and of what has opened.
};

std::vector<Ending::Total> totalsOf(const game::World& world, const storage::GameInfo& info);
gui::Dialog::Scene endingScene(Ending ending);

} // namespace minipong::screens
