#include "minipong/editor/actions.hpp"

namespace minipong::editor {

const EditorButton& buttonOf(EditorAction action) {
    // In the order of EditorAction.
    static constexpr std::array<EditorButton, kEditorActions> kButtons{{
        {Phrase("key", "Esc"), Phrase("Back")},
        {Phrase("key", "F2"), Phrase("Name and size")},
        {Phrase("key", "C"), Phrase("Check")},
        {Phrase("key", "P"), Phrase("Play")},
        {Phrase("key", "Ctrl+S"), Phrase("Save")},
        {Phrase("key", "B"), Phrase("Brush")},
        {Phrase("key", "R"), Phrase("Rectangle")},
        {Phrase("key", "E"), Phrase("Erase")},
        {Phrase("key", "I"), Phrase("Pick")},
        {Phrase("key", "M"), Phrase("Mirror")},
        {Phrase("key", "Ctrl+Z"), Phrase("Undo")},
        {Phrase("key", "Ctrl+Y"), Phrase("Redo")},
        {Phrase("key", "PgUp"), Phrase("Previous")},
        {Phrase("key", "PgDn"), Phrase("Next")},
        {Phrase("key", "Ctrl+N"), Phrase("Add level")},
        {Phrase("key", "Ctrl+D"), Phrase("Duplicate")},
        {Phrase("key", "Ctrl+PgUp"), Phrase("Earlier")},
        {Phrase("key", "Ctrl+PgDn"), Phrase("Later")},
        {Phrase("key", "Ctrl+Del"), Phrase("Delete")},
        {Phrase("key", "←")},
        {Phrase("key", "↑")},
        {Phrase("key", "↓")},
        {Phrase("key", "→")},
    }};
    return kButtons.at(static_cast<std::size_t>(action));
}

std::optional<Tool> toolOf(EditorAction action) {
    if (action < EditorAction::brush || action > EditorAction::picker) {
        return std::nullopt;
    }
    return static_cast<Tool>(static_cast<int>(action) - static_cast<int>(EditorAction::brush));
}

bool isAvailable(EditorAction action, const Document& document) {
    switch (action) {
    case EditorAction::undo:
        return document.canUndo();
    case EditorAction::redo:
        return document.canRedo();
    case EditorAction::previousLevel:
    case EditorAction::moveEarlier:
        return document.levelIndex() > 0;
    case EditorAction::nextLevel:
    case EditorAction::moveLater:
        return document.levelIndex() + 1 < document.levelCount();
    default:
        return true;
    }
}

} // namespace minipong::editor
