#pragma once

#include "minipong/app/game_choice.hpp"
#include "minipong/platform/folders.hpp"
#include "minipong/settings/settings_stack.hpp"

namespace minipong::app {

/// What the window starts with.
struct LaunchOptions {
    platform::Resources resources;
    settings::SettingsStack settings;
    game::Mode mode{};
    std::optional<Path> dataFolder{};
    std::optional<std::uint64_t> seed{}; ///< Without it, each game has a new one.
    bool autoplay = false;
    Path recordFile{}; ///< Empty for none.
};

} // namespace minipong::app
