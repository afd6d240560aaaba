#pragma once

#include "minipong/editor/toolbox.hpp"
#include "minipong/gui/menu.hpp"

#include <span>

/// Where the editor's parts stand on the page, for drawing and for the mouse alike.
namespace minipong::editor {

inline constexpr Rect kLevelsArea{16, 102, 200, 308};
inline constexpr Rect kFieldArea{232, 106, 720, 540};
inline constexpr Rect kBrushCard{976, 106, 288, 76};
inline constexpr Rect kPaletteArea{976, 190, 288, 456};
inline constexpr double kEditorHintsY = 684;

enum class EditorAction {
    leave,
    details,
    check,
    play,
    save,
    brush, ///< This and the next three are in the order of Tool.
    rectangle,
    eraser,
    picker,
    mirror,
    undo,
    redo,
    previousLevel,
    nextLevel,
    addLevel,
    duplicateLevel,
    moveEarlier,
    moveLater,
    deleteLevel,
    shiftLeft,
    shiftUp,
    shiftDown,
    shiftRight,
};

/// Every action is a button that shows its key, so nothing has to be looked up.
struct EditorButton {
    EditorAction action;
    const char* keys;
    const char* label;
    Rect bounds;
};

std::span<const EditorButton> editorButtons();
std::optional<EditorAction> actionAt(Vec2 point);

/// The tool that an action takes up, if any.
std::optional<Tool> toolOf(EditorAction action);

/// A level's cells on the field, in the proportions that they have in play.
class GridLayout {
public:
    explicit GridLayout(const game::Level& level);

    Rect bounds() const { return bounds_; }
    Vec2 pitch() const { return pitch_; }
    Rect boundsOf(Cell cell) const;

    /// It may lie outside the level.
    Cell cellAt(Vec2 point) const;

private:
    Vec2 pitch_;
    Rect bounds_;
};

struct LevelSlot {
    int index;
    Rect bounds;
};

/// The page of thumbnails that has level `selected` on it.
std::vector<LevelSlot> levelSlots(int selected, int count);

} // namespace minipong::editor
