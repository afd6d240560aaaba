#pragma once

#include "minipong/game/level.hpp"
#include "minipong/gui/dialog.hpp"
#include "minipong/gui/page.hpp"

/// The parts that screens are made of.
namespace minipong::gui {

void drawSelection(const Page& page, const Rect& bounds);

/// A row with its label at the left and its value, if any, at the right. With no value, `style` may centre
/// it.
void drawMenuItem(const Page& page, const MenuItem& item, const Rect& place, bool selected, TextStyle style);

void drawMenu(const Page& page, const Menu& menu, const TextStyle& style);
void drawScrollBar(const Page& page, const Menu& menu);
/// Until it `takesFire`, its menu is dimmed.
void drawDialog(const Page& page, const Dialog& dialog, bool takesFire = true);

/// A medal with its rank's number on it, so that it is not told by colour alone.
void drawMedal(const Page& page, game::Medal medal, Vec2 centre, double height, double opacity = 1);

void drawCountdown(const Page& page, int beat);

/// A word in the margin below the field.
void drawStatus(const Page& page, const std::string& words);

void drawLogo(const Page& page, Vec2 left);

/// A small picture of a level's bricks.
void drawThumbnail(const Page& page, const game::Level& level,
                   const std::optional<settings::Palette>& palette, const Rect& place);

} // namespace minipong::gui
