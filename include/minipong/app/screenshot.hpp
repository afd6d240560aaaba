#pragma once

#include "minipong/app/game_choice.hpp"
#include "minipong/data/settings.hpp"
#include "minipong/view/actors.hpp"

namespace minipong::app {

/// Draws a moment of play as the window would, with no video driver. Throws if it cannot be saved.
void saveScreenshot(const data::Path& file, const view::Moment& moment, const NamedSet& levels,
                    const data::Settings& settings, const platform::Resources& resources);

} // namespace minipong::app
