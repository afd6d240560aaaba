#include "minipong/editor/layout.hpp"

#include "minipong/base/text.hpp"

namespace minipong::editor {
namespace {

namespace words = text::editor;
using Action = EditorAction;

constexpr double kButtonHeight = 36;

constexpr Rect inRow(double centreY, double x, double width) {
    return {x, centreY - kButtonHeight / 2, width, kButtonHeight};
}

constexpr Rect underLevels(int row) {
    constexpr double kPitch = 33;
    return {kLevelsArea.x, kLevelsArea.bottom() + 6 + kPitch * row, kLevelsArea.width, kPitch};
}

constexpr double kFileRow = 32;
constexpr double kToolRow = 78;

constexpr auto kButtons = std::to_array<EditorButton>({
    {Action::details, "F2", words::kDetails, inRow(kFileRow, 700, 156)},
    {Action::check, "C", words::kCheck, inRow(kFileRow, 860, 108)},
    {Action::play, "P", text::kPlay, inRow(kFileRow, 976, 142)},
    {Action::save, "Ctrl+S", words::kSave, inRow(kFileRow, 1122, 142)},
    {Action::brush, "B", words::kBrush, inRow(kToolRow, 232, 140)},
    {Action::rectangle, "R", words::kRectangle, inRow(kToolRow, 377, 140)},
    {Action::eraser, "E", words::kErase, inRow(kToolRow, 522, 140)},
    {Action::picker, "I", words::kPick, inRow(kToolRow, 667, 140)},
    {Action::mirror, "M", words::kMirror, inRow(kToolRow, 812, 140)},
    {Action::undo, "Ctrl+Z", words::kUndo, inRow(kToolRow, 976, 142)},
    {Action::redo, "Ctrl+Y", words::kRedo, inRow(kToolRow, 1122, 142)},
    {Action::previousLevel, "PgUp", words::kPreviousLevel, underLevels(0)},
    {Action::nextLevel, "PgDn", words::kNextLevel, underLevels(1)},
    {Action::addLevel, "Ctrl+N", words::kAddLevel, underLevels(2)},
    {Action::duplicateLevel, "Ctrl+D", words::kDuplicateLevel, underLevels(3)},
    {Action::moveEarlier, "Ctrl+PgUp", words::kMoveEarlier, underLevels(4)},
    {Action::moveLater, "Ctrl+PgDn", words::kMoveLater, underLevels(5)},
    {Action::deleteLevel, "Ctrl+Del", words::kDeleteLevel, underLevels(6)},
    {Action::leave, text::kEscapeKey, text::kBack, inRow(kEditorHintsY, 16, 110)},
    {Action::shiftLeft, "←", "", inRow(kEditorHintsY, 1108, 39)},
    {Action::shiftUp, "↑", "", inRow(kEditorHintsY, 1147, 39)},
    {Action::shiftDown, "↓", "", inRow(kEditorHintsY, 1186, 39)},
    {Action::shiftRight, "→", "", inRow(kEditorHintsY, 1225, 39)},
});

} // namespace

std::span<const EditorButton> editorButtons() {
    return kButtons;
}

std::optional<EditorAction> actionAt(Vec2 point) {
    const auto* found = std::ranges::find_if(
        kButtons, [&](const EditorButton& button) { return button.bounds.contains(point); });
    return found == kButtons.end() ? std::nullopt : std::optional(found->action);
}

std::optional<Tool> toolOf(EditorAction action) {
    if (action < Action::brush || action > Action::picker) {
        return std::nullopt;
    }
    return static_cast<Tool>(static_cast<int>(action) - static_cast<int>(Action::brush));
}

GridLayout::GridLayout(const game::Level& level)
    : pitch_(buildBricks(level, {.field = kFieldArea.size()}).pitch), bounds_{kFieldArea.x, kFieldArea.y,
                                                                              kFieldArea.width,
                                                                              pitch_.y * level.rows} {}

Rect GridLayout::boundsOf(Cell cell) const {
    return {bounds_.x + pitch_.x * cell.column, bounds_.y + pitch_.y * cell.row, pitch_.x, pitch_.y};
}

Cell GridLayout::cellAt(Vec2 point) const {
    return {static_cast<int>(std::floor((point.x - bounds_.x) / pitch_.x)),
            static_cast<int>(std::floor((point.y - bounds_.y) / pitch_.y))};
}

std::vector<LevelSlot> levelSlots(int selected, int count) {
    constexpr int kColumns = 2;
    constexpr int kRows = 4;
    constexpr Vec2 kSize{kLevelsArea.width / kColumns, kLevelsArea.height / kRows};
    const int first = selected - selected % (kColumns * kRows);
    std::vector<LevelSlot> slots;
    for (int place = 0; place < std::min(kColumns * kRows, count - first); ++place) {
        const int row = place / kColumns;
        slots.push_back({first + place,
                         {kLevelsArea.x + kSize.x * (place % kColumns), kLevelsArea.y + kSize.y * row,
                          kSize.x, kSize.y}});
    }
    return slots;
}

} // namespace minipong::editor
