#pragma once

#include "minipong/editor/actions.hpp"
#include "minipong/editor/palette.hpp"
#include "minipong/gui/menu.hpp"
#include "minipong/render/sprites.hpp"

/// The level editor's picture.
namespace minipong::editor {

/// A level's cells on the field, in the proportions that they have in play.
class GridLayout {
public:
    GridLayout(const game::Level& level, const Rect& field);

    Rect bounds() const { return bounds_; }
    Vec2 pitch() const { return pitch_; }
    Rect boundsOf(Cell cell) const;
    /// It may lie outside the level.
    Cell cellAt(Vec2 point) const;

private:
    Vec2 pitch_;
    Rect bounds_;
};

/// Where the editor's parts stand, as of the last layout.
struct EditorPlaces {
    Rect field{};
    Rect levelList{};
    gui::Menu buttons{};  ///< In the order of EditorAction.
    gui::Menu swatches{}; ///< In the order of the palette.
    gui::Menu levels{};
};

struct EditorScene {
    const Document& document;
    const Toolbox& toolbox;
    const BrushPalette& palette;
    Vec2 pointer;
    bool paletteHasKeys;
    Text message; ///< What has just happened, if anything.

    render::Painter painterOn(const gui::Page& page) const {
        return {page.canvas(), page.look(), document.set().paletteOf(document.levelIndex())};
    }
};

/// The whole editor. `scene` must outlast the widget.
gui::Widget editorView(const gui::Page& page, const EditorScene& scene, EditorPlaces& places);

/// The level with its cursor, and below it the message and any warning.
void drawEditorField(const gui::Page& page, const EditorScene& scene, const Rect& field);

void drawBrush(const gui::Page& page, const render::Painter& painter, Brush brush, const Rect& place,
               double opacity = 1);

} // namespace minipong::editor
