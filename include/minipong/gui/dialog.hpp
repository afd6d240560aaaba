#pragma once

#include "minipong/game/level.hpp"
#include "minipong/gui/menu.hpp"

namespace minipong::gui {

/// A box over the field with a few lines and a short menu.
struct Dialog {
    std::string title{};
    std::vector<std::string> lines{};
    game::Medal medal = game::Medal::none;
    Menu menu{};
    Rect box{};
    double titleY = 0; ///< The middle of the title.
    double linesY = 0; ///< The middle of the first line.
};

inline constexpr double kDialogLinePitch = 30;

/// Lays a dialogue out in the middle of the page.
Dialog makeDialog(std::string title, std::vector<std::string> lines, std::vector<MenuItem> items,
                  game::Medal medal = game::Medal::none);

} // namespace minipong::gui
