#pragma once

#include "minipong/base/text.hpp"
#include "minipong/editor/toolbox.hpp"

#include <cstdint>

namespace minipong::editor {

enum class EditorAction : std::uint8_t {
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
    Phrase keys;
    std::optional<Phrase> label{};
};

inline constexpr int kEditorActions = static_cast<int>(EditorAction::shiftRight) + 1;

const EditorButton& buttonOf(EditorAction action);

/// The tool that an action takes up, if any.
std::optional<Tool> toolOf(EditorAction action);

bool isAvailable(EditorAction action, const Document& document);

} // namespace minipong::editor
