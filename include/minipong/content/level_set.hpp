#pragma once

#include "minipong/base/json.hpp"
#include "minipong/game/level.hpp"
#include "minipong/game/world.hpp"
#include "minipong/settings/look.hpp"
#include "minipong/settings/place.hpp"

namespace minipong::content {

/// Format 2 has parts and bosses. A set without any is written as 1.
inline constexpr int kLevelFormat = 2;
inline constexpr int kMaxLevelSide = 200;

/// The empty wall of a level that has only parts.
inline constexpr int kBareWallColumns = 25;
inline constexpr int kBareWallRows = 16;

/// A run of levels with a name and colours of its own, which players call a world.
struct Chapter {
    std::string name{};
    int firstLevel = 0;
    std::optional<settings::Palette> palette{};
    std::optional<settings::Place> place{};
};

struct LevelSet {
    std::string title{};
    std::vector<game::Level> levels{}; ///< Never empty.
    std::vector<Chapter> chapters{};

    /// Null if the level comes before all chapters.
    const Chapter* chapterOf(int level) const;
    std::optional<settings::Palette> paletteOf(int level) const;

    /// That of its chapter. Chapters that name none borrow the places in turn, and so do runs of levels
    /// outside any chapter.
    settings::Place placeOf(int level) const;

    /// Those levels, each with the name and the looks of its world.
    LevelSet selection(const std::vector<int>& order) const;
};

/// Where a game takes place: its level's place, or its mode's.
std::optional<settings::Place> placeOf(const LevelSet& set, const game::World& world);

/// Reads either format. Throws FileError, naming the place, unless every level is whole.
LevelSet readLevelSet(const Source& source, Problems& problems);

bool isLBreakoutSet(std::string_view bytes);
LevelSet readLBreakoutSet(const Source& source, Problems& problems);
LevelSet readJsonSet(const Json& document, const std::string& name, Problems& problems);

Text levelCount(std::size_t levels);

} // namespace minipong::content
