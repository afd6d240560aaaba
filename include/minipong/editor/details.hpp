#pragma once

#include "minipong/editor/document.hpp"

namespace minipong::editor {

/// The form for a level's words, size and gold time. Nothing is cut off until it is applied, so a grid can
/// be made too small and larger again.
struct Details {
    explicit Details(const Document& document);

    /// The level as the form has it.
    game::Level result() const;
    int bricksCutOff() const { return level.brickCount() - result().brickCount(); }

    void stepGoldTime(int direction);

    /// The document's set with the form in it. The author also signs the levels that have none.
    content::LevelSet appliedTo(const Document& document) const;

    /// As one step to undo, if anything differs.
    void applyTo(Document& document) const;

    std::string setTitle;
    game::Level level; ///< Still at its old size.
    int columns;
    int rows;

    bool operator==(const Details&) const = default;
};

/// The side of a grid, one cell longer or shorter, within what a file can hold.
int steppedSide(int cells, int direction);

} // namespace minipong::editor
