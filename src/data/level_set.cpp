#include "minipong/data/level_set.hpp"

#include <nlohmann/json.hpp>

namespace minipong::data {

const Chapter* LevelSet::chapterOf(int level) const {
    const auto next = std::ranges::upper_bound(chapters, level, {}, &Chapter::firstLevel);
    return next == chapters.begin() ? nullptr : &*std::prev(next);
}

std::optional<Palette> LevelSet::paletteOf(int level) const {
    const Chapter* chapter = chapterOf(level);
    return chapter != nullptr ? chapter->palette : std::nullopt;
}

LevelSet readLevelSet(const Source& source, Problems& problems) {
    LevelSet set = isLBreakoutSet(source.bytes)
                       ? readLBreakoutSet(source, problems)
                       : readJsonSet(parseJson(source, problems), source.name, problems);
    if (set.title.empty()) {
        const Path file = pathOf(source.name).filename();
        set.title = asUtf8((file.extension() == ".json" ? file.stem() : file).string());
    }
    return set;
}

} // namespace minipong::data
