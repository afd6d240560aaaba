#pragma once

#include "minipong/game/level.hpp"
#include "minipong/gui/widget.hpp"
#include "minipong/render/sprites.hpp"
#include "minipong/settings/place.hpp"

/// The game's own things, for menus.
namespace minipong::gui {

/// With its rank's number on it, so that it is not told by colour alone. Empty for none.
Widget medal(const Page& page, game::Medal medal, double height, double opacity = 1);

/// A small one, and how many there are of it.
Widget medalCount(const Page& page, game::Medal rank, int count);

Widget logo(const Page& page);

/// A level's bricks, as large as their room. `level` must outlast the widget.
Widget thumbnail(const Page& page, const game::Level& level, const std::optional<settings::Palette>& palette);

/// A world's backdrop, as large as its room. `light` is below 1 for one that text stands on, or that is
/// closed.
Widget placePicture(const Page& page, settings::Place place, double cornerRadius, double light);

/// Each fills `place` as far as its shape allows.
void drawBrick(const Page& page, const render::Painter& painter, char symbol, const Rect& place,
               double opacity = 1);
void drawPickup(const Page& page, const render::Painter& painter, game::Pickup pickup, const Rect& place,
                double opacity = 1);

} // namespace minipong::gui
