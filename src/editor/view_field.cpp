#include "minipong/base/text.hpp"
#include "minipong/editor/editor_view.hpp"
#include "minipong/editor/layout.hpp"
#include "minipong/editor/level_check.hpp"

namespace minipong::editor {
namespace {

/// Cells lower than this (page units) get no grid lines, which would hide them.
constexpr double kMinRuledPitch = 6;

void drawRule(const gui::Page& page, Vec2 from, Vec2 to, render::Colour colour) {
    page.canvas().line(page.layout().toPixels(from), page.layout().toPixels(to), colour);
}

void drawGridLines(const gui::Page& page, const game::Level& level, const GridLayout& grid) {
    const render::Colour colour =
        render::mixed(page.look().field.colour, page.look().field.borderColour, 0.3);
    const Rect all = grid.bounds();
    const bool ruled = std::min(grid.pitch().x, grid.pitch().y) >= kMinRuledPitch;
    for (int column = 1; ruled && column < level.columns; ++column) {
        const double x = grid.boundsOf({column, 0}).x;
        drawRule(page, {x, all.y}, {x, all.bottom()}, colour);
    }
    for (int row = ruled ? 1 : level.rows; row <= level.rows; ++row) {
        const double y = grid.boundsOf({0, row}).y;
        drawRule(page, {all.x, y}, {all.right(), y}, colour);
    }
}

Rect brickPlace(const GridLayout& grid, Cell cell) {
    return grid.boundsOf(cell).grown(-std::min(grid.pitch().x, grid.pitch().y) * 0.05);
}

void drawCells(const gui::Page& page, const render::Painter& painter, const game::Level& level,
               const GridLayout& grid) {
    for (const Cell cell : rectangleBetween({}, {level.columns - 1, level.rows - 1})) {
        for (const Brush content : {Brush{Brush::Kind::bricks, brickAt(level, cell)},
                                    Brush{Brush::Kind::pickups, pickupAt(level, cell)}}) {
            if (content.symbol != game::kNoBrick) {
                drawBrush(page, painter, content, brickPlace(grid, cell));
            }
        }
    }
    for (const Cell cell : sealedBricks(level)) {
        page.box(grid.boundsOf(cell), 4, {render::faded(page.look().page, 0.45), 2.5, page.look().gold});
    }
}

void drawCursor(const gui::Page& page, const render::Painter& painter, const EditorScene& scene,
                const GridLayout& grid) {
    const Toolbox& toolbox = scene.toolbox;
    const game::Level& level = scene.document.level();
    const bool paints = toolbox.tool() == Tool::brush || toolbox.tool() == Tool::rectangle;
    const auto drawAt = [&](Cell cell, render::Colour colour) {
        if (paints && !toolbox.isStroking() && brickAt(level, cell) == game::kNoBrick) {
            drawBrush(page, painter, toolbox.brush(), brickPlace(grid, cell), 0.4);
        }
        page.box(grid.boundsOf(cell).grown(2), 6, {render::faded(colour, 0), 2.5, colour});
    };
    if (toolbox.mirrors()) {
        const double middle = grid.bounds().centre().x;
        drawRule(page, {middle, grid.bounds().y}, {middle, grid.bounds().bottom()}, page.look().accent);
        drawAt(mirrored(level, toolbox.cursor()), render::faded(page.look().accent, 0.6));
    }
    drawAt(toolbox.cursor(), render::faded(page.look().text, scene.paletteHasKeys ? 0.3 : 1));
}

/// No level reaches down to here, since the paddle needs the room.
void drawMessages(const gui::Page& page, const EditorScene& scene) {
    const game::Level& level = scene.document.level();
    const gui::TextStyle style = page.note().centred().within(kFieldArea.width - 30);
    const Vec2 bottom{kFieldArea.centre().x, kFieldArea.bottom()};
    if (level.brickCount() == 0) {
        page.text(bottom - Vec2{0, 92}, text::editor::kMouseTip, style);
    } else {
        page.text(bottom - Vec2{0, 92}, warningFor(level), style.in(page.look().gold));
    }
    page.text(bottom - Vec2{0, 62}, scene.message, style.in(page.look().good));
    page.box(Rect::around(bottom - Vec2{0, 26}, {108, 14}), 7,
             {render::faded(page.look().paddle.colour, 0.25)});
    page.text({kFieldArea.right() - 12, bottom.y - 18},
              fmt::format(text::editor::kGridSize, level.columns, level.rows), page.label().rightAligned());
}

} // namespace

void drawBrush(const gui::Page& page, const render::Painter& painter, Brush brush, const Rect& place,
               double opacity) {
    const Rect pixels = page.layout().toPixels(place);
    if (brush.kind == Brush::Kind::bricks) {
        const game::BrickType& type = game::brickTypeOf(brush.symbol);
        const double seen = type.kind == game::BrickKind::invisible ? 0.55 : 1;
        page.canvas().draw(render::brickSprite(painter, type.symbol, type.hits, pixels.size()),
                           pixels.centre(), 0, opacity * seen);
        return;
    }
    constexpr double kAspect = 1.8;
    constexpr double kMinPixels = 4;
    const double height = std::max(kMinPixels, std::min(pixels.height * 0.92, pixels.width / kAspect));
    page.canvas().draw(render::pickupSprite(painter, game::pickupWithSymbol(brush.symbol).value(),
                                            {height * kAspect, height}),
                       pixels.centre(), 0, opacity);
}

void drawEditorField(const gui::Page& page, const render::Painter& painter, const EditorScene& scene) {
    const game::Level& level = scene.document.level();
    const GridLayout grid(level);
    page.box(kFieldArea.grown(4), 10, page.look().field);
    drawGridLines(page, level, grid);
    drawCells(page, painter, level, grid);
    drawCursor(page, painter, scene, grid);
    drawMessages(page, scene);
}

} // namespace minipong::editor
