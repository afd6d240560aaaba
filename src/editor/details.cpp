#include "minipong/editor/details.hpp"

#include "minipong/editor/level_grid.hpp"

namespace minipong::editor {

Details::Details(const Document& document)
    : setTitle(document.set().title), level(document.level()), columns(level.columns), rows(level.rows) {}

game::Level Details::result() const {
    return columns == level.columns && rows == level.rows ? level : resized(level, columns, rows);
}

void Details::stepGoldTime(int direction) {
    constexpr double kStepSeconds = 5;
    constexpr double kMaxSeconds = 36'000;
    const double steps = std::round(secondsFor(game::Medal::gold, result()) / kStepSeconds) + direction;
    level.goldSeconds = std::clamp(steps * kStepSeconds, kStepSeconds, kMaxSeconds);
}

content::LevelSet Details::appliedTo(const Document& document) const {
    content::LevelSet set = document.set();
    set.title = setTitle.empty() ? set.title : setTitle;
    set.levels[document.levelIndex()] = result();
    if (level.author != document.level().author) {
        for (game::Level& other : set.levels) {
            other.author = other.author.empty() ? level.author : other.author;
        }
    }
    return set;
}

void Details::applyTo(Document& document) const {
    content::LevelSet set = appliedTo(document);
    if (set.title != document.set().title || set.levels != document.set().levels) {
        document.replaceSet(std::move(set));
    }
}

int steppedSide(int cells, int direction) {
    return std::clamp(cells + direction, 1, content::kMaxLevelSide);
}

} // namespace minipong::editor
