#include "minipong/app/editor/editor_keys.hpp"

#include "minipong/app/editor/shortcuts.hpp"

namespace minipong::app {
namespace {

using ui::Command;

/// These paint or erase for as long as they are held.
bool isStrokeKey(SDL_Scancode key) {
    return key == SDL_SCANCODE_SPACE || key == SDL_SCANCODE_DELETE || key == SDL_SCANCODE_BACKSPACE;
}

} // namespace

bool EditorKeys::onKeyDown(const SDL_KeyboardEvent& event) {
    const SDL_Scancode key = event.keysym.scancode;
    if (const std::optional<ui::EditorAction> action = shortcutFor(event)) {
        bench_->perform(*action);
    } else if (key == SDL_SCANCODE_TAB) {
        bench_->easel().release();
        inPalette_ = !inPalette_;
    } else if (key >= SDL_SCANCODE_1 && key < SDL_SCANCODE_1 + game::kBrickColours) {
        bench_->easel().choose(palette_->swatches()[key - SDL_SCANCODE_1].brush);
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
        bench_->easel().choose(palette_->beside(bench_->easel().brush(), command));
    }
}

void EditorKeys::commandGrid(Command command) {
    // In the order of Command.
    constexpr std::array<ui::Cell, 4> kSteps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    ui::Easel& easel = bench_->easel();
    if (command == Command::accept) {
        startStroke(false);
        endStroke();
    } else if (command != Command::back) {
        easel.moveTo(easel.cursor() + kSteps.at(static_cast<std::size_t>(command)));
    } else if (easel.isStroking()) {
        easel.cancel();
    } else {
        bench_->perform(ui::EditorAction::leave);
    }
}

// A rectangle outlasts its key, and ends with a second press at the other corner.

void EditorKeys::startStroke(bool erases) {
    ui::Easel& easel = bench_->easel();
    if (easel.tool() == ui::Tool::rectangle && easel.isStroking()) {
        easel.release();
    } else {
        easel.press(erases);
    }
}

void EditorKeys::endStroke() {
    if (bench_->easel().tool() != ui::Tool::rectangle) {
        bench_->easel().release();
    }
}

} // namespace minipong::app
