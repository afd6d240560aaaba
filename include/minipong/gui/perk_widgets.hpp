#pragma once

#include "minipong/game/world.hpp"
#include "minipong/gui/widget.hpp"

/// Perks, for the panels and the menus. What these refer to must outlast the widget.
namespace minipong::gui {

enum class BadgeLook : std::uint8_t { usual, lit, dimmed, locked };

/// Its icon in a ring.
Widget perkBadge(const Page& page, const game::PerkBook& book, const game::Perk& perk, double size,
                 BadgeLook badgeLook = BadgeLook::usual);

/// A dot for each of its levels.
Widget levelDots(const Page& page, const game::PerkBook& book, const game::Perk& perk, int level,
                 double size);

/// The badges of a game's build. Each lights up when its perk acts, and the curse has a line below them.
Widget buildReadout(const Page& page, const game::World& world);

struct Card {
    Colour colour{};
    Text kind{}; ///< In the top left corner.
    Text corner{};
    Widget picture{};
    Text title{};
    Text text{};
    Text drawback{};
    Text advantage{};
    Text footnote{};
};

/// For that level. If the one before is held, it shows what changes.
Card cardOf(const Page& page, const game::PerkBook& book, const game::Perk& perk, int level, int heldLevel);

/// Upright, or if `isWide` with the picture beside the words.
Widget card(const Page& page, const Card& content, bool isSelected, bool isWide);

/// A run's levels as a row of stops, of which so many have been cleared.
Widget runPath(const Page& page, const game::Levels& levels, int cleared);

} // namespace minipong::gui
