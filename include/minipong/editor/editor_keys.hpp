#pragma once

#include "minipong/editor/controller.hpp"
#include "minipong/editor/palette.hpp"
#include "minipong/gui/menu.hpp"

namespace minipong::editor {

/// Works the editor with the keyboard or a controller.
class EditorKeys {
public:
    EditorKeys(Controller& controller, const BrushPalette& palette, gui::Menu& swatches)
        : controller_(&controller), palette_(&palette), swatches_(&swatches) {}

    /// Returns false for a key that the editor has no use of its own for.
    bool onKeyDown(const SDL_KeyboardEvent& event);
    void onKeyUp(SDL_Scancode key);
    /// The swatches must have been laid out.
    void onCommand(platform::Command command);

    /// Whether the arrows move in the palette instead of the grid.
    bool areInPalette() const { return inPalette_; }
    void returnToGrid() { inPalette_ = false; }

private:
    void commandGrid(platform::Command command);
    void startStroke(bool erases);
    void endStroke();

    Controller* controller_;
    const BrushPalette* palette_;
    gui::Menu* swatches_;
    bool inPalette_ = false;
};

} // namespace minipong::editor
