#pragma once

#include "minipong/app/editor/workbench.hpp"
#include "minipong/ui/editor/palette.hpp"

namespace minipong::app {

/// Works the editor with the keyboard or a controller.
class EditorKeys {
public:
    EditorKeys(Workbench& bench, const ui::BrushPalette& palette) : bench_(&bench), palette_(&palette) {}

    /// Returns false for a key that the editor has no use of its own for.
    bool onKeyDown(const SDL_KeyboardEvent& event);
    void onKeyUp(SDL_Scancode key);
    void onCommand(ui::Command command);

    /// Whether the arrows move in the palette instead of the grid.
    bool areInPalette() const { return inPalette_; }
    void returnToGrid() { inPalette_ = false; }

private:
    void commandGrid(ui::Command command);
    void startStroke(bool erases);
    void endStroke();

    Workbench* bench_;
    const ui::BrushPalette* palette_;
    bool inPalette_ = false;
};

} // namespace minipong::app
