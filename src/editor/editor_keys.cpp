#include "minipong/editor/editor_keys.hpp"

#include "minipong/editor/shortcuts.hpp"

namespace minipong::editor {
namespace {

using platform::Command;

/// These paint or erase for as long as they are held.
bool isStrokeKey(SDL_Scancode key) {
    return key == SDL_SCANCODE_SPACE || key == SDL_SCANCODE_DELETE || key == SDL_SCANCODE_BACKSPACE;
}

} // namespace

bool EditorKeys::onKeyDown(const SDL_KeyboardEvent& event) {
    const SDL_Scancode key = event.keysym.scancode;
    if (const std::optional<EditorAction> action = shortcutFor(event)) {
        controller_->perform(*action);
    } else if (key == SDL_SCANCODE_TAB) {
        controller_->toolbox().release();
        inPalette_ = !inPalette_;
    } else if (key >= SDL_SCANCODE_1 && key < SDL_SCANCODE_1 + game::kBrickColours) {
        controller_->toolbox().choose(palette_->brushes()[key - SDL_SCANCODE_1]);
    } else if (isStrokeKey(key) && event.repeat == 0 && !inPalette_) {
        startStroke(key != SDL_SCANCODE_SPACE);
    } else {
        return false;
    }
    return true;
}

void EditorKeys::onKeyUp(SDL_Scancode key) {
    if (isStrokeKey(key)) {
        endStroke();
    }
}

void EditorKeys::onCommand(Command command) {
    if (!inPalette_) {
        commandGrid(command);
    } else if (command == Command::accept || command == Command::back) {
        returnToGrid();
    } else {
        swatches_->handle(command);
        controller_->toolbox().choose(palette_->brushes()[swatches_->selected()]);
    }
}

void EditorKeys::commandGrid(Command command) {
    // In the order of Command.
    constexpr std::array<Cell, 4> kSteps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    Toolbox& toolbox = controller_->toolbox();
    if (command == Command::accept) {
        startStroke(false);
        endStroke();
    } else if (command != Command::back) {
        toolbox.moveTo(toolbox.cursor() + kSteps.at(static_cast<std::size_t>(command)));
    } else if (toolbox.isStroking()) {
        toolbox.cancel();
    } else {
        controller_->perform(EditorAction::leave);
    }
}

// A rectangle outlasts its key, and ends with a second press at the other corner.

void EditorKeys::startStroke(bool erases) {
    Toolbox& toolbox = controller_->toolbox();
    if (toolbox.tool() == Tool::rectangle && toolbox.isStroking()) {
        toolbox.release();
    } else {
        toolbox.press(erases);
    }
}

void EditorKeys::endStroke() {
    if (controller_->toolbox().tool() != Tool::rectangle) {
        controller_->toolbox().release();
    }
}

} // namespace minipong::editor
