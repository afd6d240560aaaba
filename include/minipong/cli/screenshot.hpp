#pragma once

#include "minipong/app/game_choice.hpp"
#include "minipong/render/actors.hpp"
#include "minipong/settings/settings.hpp"

namespace minipong::cli {

/// Draws a moment of play as the window would, with no video driver. Throws if it cannot be saved.
void saveScreenshot(const Path& file, const render::Frame& frame, const storage::NamedSet& levels,
                    const settings::Settings& settings, const platform::Resources& resources);

} // namespace minipong::cli
