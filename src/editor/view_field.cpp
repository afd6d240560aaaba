#include "minipong/base/text.hpp"
#include "minipong/editor/actions.hpp"
#include "minipong/editor/editor_view.hpp"
#include "minipong/editor/level_check.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/gui/pictures.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/render/gadget_view.hpp"
#include "minipong/render/part_view.hpp"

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

/// As they start, and faint, since the brush does not reach them.
void drawLevelParts(const gui::Page& page, const render::Painter& painter, const game::Level& level,
                    const Rect& field) {
    if (level.parts.empty()) {
        return;
    }
    const game::World world = stillOf(level, {std::max(1.0, field.width), std::max(1.0, field.height)});
    const render::VisualEffects none;
    const render::Camera camera =
        render::Camera::fitting(world.rules.field, page.layout().toPixels(field), 0);
    drawGadgets(painter, {world, none, 1}, camera);
    drawParts(painter, {world, none, 1}, camera, 0.6);
}

/// No level reaches down to here, since the paddle needs the room.
gui::Widget messages(const gui::Page& page, const EditorScene& scene) {
    const game::Level& level = scene.document.level();
    const gui::TextStyle style = page.note().centred();
    const gui::Widget advice =
        level.brickCount() == 0
            ? paragraph(page, tr("Click or drag to paint. The right button erases."), style)
            : paragraph(page, warningFor(level), style.in(page.look().gold));
    const gui::Widget paddle = gui::drawing({108, 14}, [&page](const Rect& rect) {
        page.box(rect, 7, {render::faded(page.look().paddle.colour, 0.25)});
    });
    const gui::Widget size =
        label(page, tr("{columns} × {rows}", level.columns, level.rows), page.caption().rightAligned());
    return padded(
        gui::column({gui::stretch(), advice, paragraph(page, scene.message, style.in(page.look().good)),
                     stacked(size, paddle)},
                    8),
        {14, 12});
}

} // namespace

GridLayout::GridLayout(const game::Level& level, const Rect& field)
    : pitch_(layOutWall(level, {.field = {std::max(1.0, field.width), std::max(1.0, field.height)}}).pitch),
      bounds_{field.x, field.y, field.width, pitch_.y * level.rows} {}

Rect GridLayout::boundsOf(Cell cell) const {
    return {bounds_.x + pitch_.x * cell.column, bounds_.y + pitch_.y * cell.row, pitch_.x, pitch_.y};
}

Cell GridLayout::cellAt(Vec2 point) const {
    return {static_cast<int>(std::floor((point.x - bounds_.x) / pitch_.x)),
            static_cast<int>(std::floor((point.y - bounds_.y) / pitch_.y))};
}

void drawBrush(const gui::Page& page, const render::Painter& painter, Brush brush, const Rect& place,
               double opacity) {
    if (brush.kind == Brush::Kind::bricks) {
        drawBrick(page, painter, brush.symbol, place, opacity);
    } else {
        drawPickup(page, painter, game::pickupWithSymbol(brush.symbol).value(), place, opacity);
    }
}

void drawEditorField(const gui::Page& page, const EditorScene& scene, const Rect& field) {
    const game::Level& level = scene.document.level();
    const render::Painter painter = scene.painterOn(page);
    const GridLayout grid(level, field);
    page.box(field.grown(4), 10, page.look().field);
    drawGridLines(page, level, grid);
    drawLevelParts(page, painter, level, field);
    drawCells(page, painter, level, grid);
    drawCursor(page, painter, scene, grid);
    messages(page, scene).draw(field);
}

} // namespace minipong::editor
