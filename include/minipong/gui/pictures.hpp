#pragma once

#include "minipong/game/level.hpp"
#include "minipong/gui/widget.hpp"
#include "minipong/render/sprites.hpp"

/// The game's own things, for menus.
namespace minipong::gui {

/// With its rank's number on it, so that it is not told by colour alone. Empty for none.
Widget medal(const Page& page, game::Medal medal, double height, double opacity = 1);

Widget logo(const Page& page);

/// A level's bricks, as large as their room. `level` must outlast the widget.
Widget thumbnail(const Page& page, const game::Level& level, const std::optional<settings::Palette>& palette);

/// Each fills `place` as far as its shape allows.
void drawBrick(const Page& page, const render::Painter& painter, char symbol, const Rect& place,
               double opacity = 1);
void drawPickup(const Page& page, const render::Painter& painter, game::Pickup pickup, const Rect& place,
                double opacity = 1);

} // namespace minipong::gui
