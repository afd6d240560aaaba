#pragma once

#include "minipong/ui/editor/easel.hpp"
#include "minipong/ui/editor/palette.hpp"
#include "minipong/view/page.hpp"

/// The level editor's picture.
namespace minipong::view {

struct EditorScene {
    const ui::Document& document;
    const ui::Easel& easel;
    const ui::BrushPalette& palette;
    Vec2 pointer;
    bool paletteHasKeys;
    std::string message; ///< What has just happened, if anything.
};

/// The level with its cursor, and below it the message and any warning.
void drawEditorField(const Page& page, const Painter& painter, const EditorScene& scene);

/// The titles, thumbnails, buttons and hints around the field.
void drawEditorPanels(const Page& page, const EditorScene& scene);

void drawEditorPalette(const Page& page, const Painter& painter, const EditorScene& scene);

/// A brick that fills `place`, or a pickup that fits in it.
void drawBrush(const Page& page, const Painter& painter, ui::Brush brush, const Rect& place,
               double opacity = 1);

} // namespace minipong::view
