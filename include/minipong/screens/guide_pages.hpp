#pragma once

#include "minipong/app/hints.hpp"

/// What "How to play" says.
namespace minipong::screens {

struct GuidePage {
    Text title;
    std::function<gui::Widget(const gui::Page&, const settings::Controls&)> build;
    std::optional<game::Mode> mode{}; ///< It is shown being played.
};

/// Each mode, each player's keys, the other devices, the bricks and the pickups.
std::vector<GuidePage> guidePages();

} // namespace minipong::screens
