#include "minipong/content/level_set.hpp"

#include "minipong/base/text.hpp"
#include "minipong/base/utf8.hpp"

#include <nlohmann/json.hpp>

namespace minipong::content {
namespace {

/// Outside chapters, as in the campaign's worlds.
constexpr int kLevelsInAPlace = 8;

void warnOfEmptyLevels(const LevelSet& set, const std::string& name, Problems& problems) {
    for (std::size_t index = 0; index < set.levels.size() && !problems.isFull(); ++index) {
        const game::Level& level = set.levels[index];
        if (level.requiredCount() == 0) {
            const std::string title = level.title.empty() ? "" : " " + excerptOf(level.title);
            problems.warn(
                tr("{file}: level {number}{title} has nothing to break, so it ends as soon as it starts",
                   name, index + 1, title));
        }
    }
}

} // namespace

const Chapter* LevelSet::chapterOf(int level) const {
    const auto next = std::ranges::upper_bound(chapters, level, {}, &Chapter::firstLevel);
    return next == chapters.begin() ? nullptr : &*std::prev(next);
}

std::optional<settings::Palette> LevelSet::paletteOf(int level) const {
    const Chapter* chapter = chapterOf(level);
    return chapter != nullptr ? chapter->palette : std::nullopt;
}

settings::Place LevelSet::placeOf(int level) const {
    constexpr auto kPlaces = allOf<settings::Place>();
    const Chapter* chapter = chapterOf(level);
    if (chapter != nullptr && chapter->place) {
        return *chapter->place;
    }
    const std::size_t turn = chapter != nullptr ? chapter - chapters.data() : level / kLevelsInAPlace;
    return kPlaces[turn % kPlaces.size()];
}

LevelSet LevelSet::selection(const std::vector<int>& order) const {
    LevelSet taken{.title = title};
    const Chapter* before = nullptr;
    for (const int level : order) {
        if (const Chapter* chapter = chapterOf(level); chapter != before) {
            taken.chapters.push_back(chapter != nullptr ? *chapter : Chapter{.name = title});
            taken.chapters.back().firstLevel = static_cast<int>(taken.levels.size());
            taken.chapters.back().place = placeOf(level);
            before = chapter;
        }
        taken.levels.push_back(levels[level]);
    }
    return taken;
}

LevelSet readLevelSet(const Source& source, Problems& problems) {
    const bool isLBreakout = isLBreakoutSet(source.bytes);
    LevelSet set = isLBreakout ? readLBreakoutSet(source, problems)
                               : readJsonSet(parseJson(source, problems), source.name, problems);
    if (set.title.empty()) {
        const Path file = pathOf(source.name).filename();
        set.title = asUtf8((file.extension() == ".json" ? file.stem() : file).string());
    }
    // LBreakout's authors end their sets with such levels on purpose, as a closing picture.
    if (!isLBreakout) {
        warnOfEmptyLevels(set, source.name, problems);
    }
    return set;
}

Text levelCount(std::size_t levels) {
    return trn("{count} level", "{count} levels", levels);
}

std::optional<settings::Place> placeOf(const LevelSet& set, const game::World& world) {
    if (world.level() != nullptr) {
        return set.placeOf(world.levelIndex);
    }
    for (const settings::Place place : allOf<settings::Place>()) {
        if (nameOf(place) == world.rules.mode->place) {
            return place;
        }
    }
    return std::nullopt;
}

} // namespace minipong::content
