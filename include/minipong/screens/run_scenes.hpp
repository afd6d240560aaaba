#pragma once

#include "minipong/game/world.hpp"
#include "minipong/gui/dialog.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/storage/named_set.hpp"

/// The pages between and after the levels of a run.
namespace minipong::screens {

/// The menu starts with an item for each offer, or for each of the two ways. The others stand in a row below.
gui::Dialog::Stage choiceStage(game::World world, storage::SharedSet levels, std::vector<gui::Hint> hints);

struct RunResult {
    game::World world;
    storage::SharedSet levels;
    Text title;
    Text score;
    Text code;
    std::vector<Text> news;
};

gui::Dialog::Stage resultStage(RunResult result);

} // namespace minipong::screens
