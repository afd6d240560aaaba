#pragma once

#include "minipong/editor/document.hpp"
#include "minipong/editor/level_grid.hpp"

#include <cstdint>

namespace minipong::editor {

enum class Tool : std::uint8_t { brush, rectangle, eraser, picker };

/// Paints a document's present level. The mouse and the keys move the same cursor, and all that happens
/// between a press and its release is one step to undo.
class Toolbox {
public:
    explicit Toolbox(Document& document) : document_(&document) {}

    Cell cursor() const { return nearestCell(document_->level(), cursor_); }
    Brush brush() const { return brush_; }
    Tool tool() const { return tool_; }
    bool mirrors() const { return mirrors_; }
    bool isStroking() const { return stroke_.has_value(); }

    /// Also puts down a tool that does not paint.
    void choose(Brush brush);
    void choose(Tool tool) { tool_ = tool; }
    void toggleMirror() { mirrors_ = !mirrors_; }

    void moveTo(Cell cell);

    /// Starts to use the tool at the cursor, or with `erases` to erase in the tool's shape.
    void press(bool erases = false);
    void release() { stroke_.reset(); }

    /// Ends the stroke and takes it back.
    void cancel();

    /// Takes the brush from the cell at the cursor: its pickup, and at a second try its brick.
    void pick();

private:
    struct Stroke {
        game::Level before;
        Cell start;
        bool erases;
        bool hasStep = false;
    };

    void apply(game::Level level, const std::vector<Cell>& cells);

    Document* document_;
    Cell cursor_;
    Brush brush_;
    Tool tool_ = Tool::brush;
    bool mirrors_ = false;
    std::optional<Stroke> stroke_;
};

} // namespace minipong::editor
