#include "minipong/editor/document.hpp"

#include "minipong/editor/level_grid.hpp"

#include <utility>

namespace minipong::editor {
namespace {

/// An empty level that goes with `neighbour`.
game::Level emptyLevelBeside(const game::Level& neighbour) {
    game::Level level = emptyLevel();
    level.author = neighbour.author;
    level.rules.pickupSpeed = neighbour.rules.pickupSpeed;
    return level;
}

void moveChaptersAfter(content::LevelSet& set, int level, int distance) {
    for (content::Chapter& chapter : set.chapters) {
        chapter.firstLevel += chapter.firstLevel > level ? distance : 0;
    }
}

void dropEmptyChapters(content::LevelSet& set) {
    std::vector<content::Chapter> kept;
    for (const content::Chapter& chapter : set.chapters) {
        if (chapter.firstLevel < std::ssize(set.levels) && set.chapterOf(chapter.firstLevel) == &chapter) {
            kept.push_back(chapter);
        }
    }
    set.chapters = std::move(kept);
}

} // namespace

bool Document::replaceLevel(game::Level level) {
    if (level == this->level()) {
        return false;
    }
    remember(std::exchange(set_.levels[levelIndex_], std::move(level)));
    return true;
}

void Document::amendLevel(game::Level level) {
    if (level != this->level()) {
        set_.levels[levelIndex_] = std::move(level);
        revision_ = ++newestRevision_;
    }
}

void Document::replaceSet(content::LevelSet set) {
    remember(std::exchange(set_, std::move(set)));
    select(levelIndex_);
}

void Document::addLevel() {
    insertLevel(emptyLevelBeside(level()));
}

void Document::duplicateLevel() {
    insertLevel(level());
}

void Document::moveLevel(int direction) {
    const int target = levelIndex_ + direction;
    if (target >= 0 && target < levelCount()) {
        remember(set_);
        std::swap(set_.levels[levelIndex_], set_.levels[target]);
        select(target);
    }
}

void Document::deleteLevel() {
    if (levelCount() == 1) {
        replaceLevel(emptyLevelBeside(level()));
        return;
    }
    remember(set_);
    set_.levels.erase(set_.levels.begin() + levelIndex_);
    moveChaptersAfter(set_, levelIndex_, -1);
    dropEmptyChapters(set_);
    select(levelIndex_);
}

void Document::insertLevel(game::Level level) {
    remember(set_);
    moveChaptersAfter(set_, levelIndex_, 1);
    set_.levels.insert(set_.levels.begin() + ++levelIndex_, std::move(level));
}

void Document::remember(std::variant<game::Level, content::LevelSet> content) {
    past_.push_back({std::move(content), levelIndex_, revision_});
    future_.clear();
    revision_ = ++newestRevision_;
}

void Document::travel(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) {
        return;
    }
    // Swapping with the present turns a step into the one that reverses it.
    Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    std::swap(revision_, step.revision);
    if (auto* level = std::get_if<game::Level>(&step.content)) {
        levelIndex_ = step.levelIndex;
        std::swap(set_.levels[levelIndex_], *level);
    } else {
        std::swap(levelIndex_, step.levelIndex);
        std::swap(set_, std::get<content::LevelSet>(step.content));
    }
}

} // namespace minipong::editor
