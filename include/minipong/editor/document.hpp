#pragma once

#include "minipong/content/level_set.hpp"

#include <variant>

namespace minipong::editor {

/// A level set that is being edited, with every change since it was opened.
class Document {
public:
    explicit Document(content::LevelSet set) : set_(std::move(set)) {}

    const content::LevelSet& set() const { return set_; }
    int levelCount() const { return static_cast<int>(set_.levels.size()); }
    int levelIndex() const { return levelIndex_; }
    const game::Level& level() const { return set_.levels[levelIndex_]; }
    void select(int index) { levelIndex_ = std::clamp(index, 0, levelCount() - 1); }

    /// One step to undo. Returns false, and makes no step, if the level is the same.
    bool replaceLevel(game::Level level);

    /// Changes the level as a part of the last replaceLevel().
    void amendLevel(game::Level level);

    void replaceSet(content::LevelSet set);

    // Each of these is one step. A new level comes after the present one.
    void addLevel();
    void duplicateLevel();
    /// Worlds stay where they are, so a level that crosses into another takes on its colours.
    void moveLevel(int direction);
    /// A set always has a level: deleting the last one leaves an empty one.
    void deleteLevel();

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

    /// Names the present content. Undoing a change brings the earlier number back.
    int revision() const { return revision_; }
    bool isModified() const { return revision_ != savedRevision_; }
    void markSaved() { savedRevision_ = revision_; }

private:
    /// A state to go back to. Most steps touch one level and keep only that, so the history needs no limit.
    struct Step {
        std::variant<game::Level, content::LevelSet> content;
        int levelIndex;
        int revision;
    };

    void remember(std::variant<game::Level, content::LevelSet> content);
    void travel(std::vector<Step>& from, std::vector<Step>& to);
    void insertLevel(game::Level level);

    content::LevelSet set_;
    int levelIndex_ = 0;
    std::vector<Step> past_;
    std::vector<Step> future_;
    int revision_ = 0;
    int newestRevision_ = 0;
    int savedRevision_ = 0;
};

} // namespace minipong::editor
