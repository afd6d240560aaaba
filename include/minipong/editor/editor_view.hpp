#pragma once

#include "minipong/editor/palette.hpp"
#include "minipong/editor/toolbox.hpp"
#include "minipong/gui/page.hpp"

/// The level editor's picture.
namespace minipong::editor {

struct EditorScene {
    const Document& document;
    const Toolbox& toolbox;
    const BrushPalette& palette;
    Vec2 pointer;
    bool paletteHasKeys;
    std::string message; ///< What has just happened, if anything.
};

/// The level with its cursor, and below it the message and any warning.
void drawEditorField(const gui::Page& page, const render::Painter& painter, const EditorScene& scene);

/// The titles, thumbnails, buttons and hints around the field.
void drawEditorPanels(const gui::Page& page, const EditorScene& scene);

void drawEditorPalette(const gui::Page& page, const render::Painter& painter, const EditorScene& scene);

/// A brick that fills `place`, or a pickup that fits in it.
void drawBrush(const gui::Page& page, const render::Painter& painter, Brush brush, const Rect& place,
               double opacity = 1);

} // namespace minipong::editor
