#pragma once

#include "minipong/gui/widget.hpp"
#include "minipong/storage/progress.hpp"

#include <cstdint>

/// A world's levels as stops along a path.
namespace minipong::screens {

struct Stop {
    enum class Kind : std::uint8_t { level, boss, bonus };

    Kind kind = Kind::level;
    int number = 0; ///< Of the level, from 1. For a bonus round, the missing medals to tell of.
    storage::LevelResult result{};
    settings::Colour colour{};
    double scale = 1;
    double halo = 0; ///< How brightly a ring around it shines, from 0 to 1.
};

/// The levels, and then a bonus round if the world `hasBonus`.
std::vector<Stop> stopsOf(const content::LevelSet& set, game::LevelSpan world,
                          const storage::Progress& progress, bool hasBonus);

/// Lets the caller make something of the widget for a stop.
using StopWrapper = std::function<gui::Widget(int index, const gui::Widget& stop)>;

/// The path winds to the right through its room, or upwards if it `climbs`.
gui::Widget trail(const gui::Page& page, std::vector<Stop> stops, bool climbs, const StopWrapper& wrap = {});

/// A level's medal, or a tick if it was cleared without one. A custom medal is faint.
gui::Widget award(const gui::Page& page, const storage::LevelResult& result, double height);

} // namespace minipong::screens
