#include "minipong/base/text.hpp"
#include "minipong/editor/editor_view.hpp"
#include "minipong/editor/layout.hpp"
#include "minipong/gui/widgets.hpp"

namespace minipong::editor {
namespace {

namespace words = text::editor;

bool isOn(EditorAction action, const Toolbox& toolbox) {
    return action == EditorAction::mirror ? toolbox.mirrors() : toolOf(action) == toolbox.tool();
}

bool isAvailable(EditorAction action, const Document& document) {
    switch (action) {
    case EditorAction::undo:
        return document.canUndo();
    case EditorAction::redo:
        return document.canRedo();
    case EditorAction::previousLevel:
    case EditorAction::moveEarlier:
        return document.levelIndex() > 0;
    case EditorAction::nextLevel:
    case EditorAction::moveLater:
        return document.levelIndex() + 1 < document.levelCount();
    default:
        return true;
    }
}

void drawButton(const gui::Page& page, const EditorButton& button, const EditorScene& scene) {
    constexpr double kPadding = 7;
    const Rect& place = button.bounds;
    const bool available = isAvailable(button.action, scene.document);
    if (isOn(button.action, scene.toolbox)) {
        gui::drawSelection(page, place);
    } else if (available && place.contains(scene.pointer)) {
        page.box(place, 10, {render::faded(page.look().accent, 0.18)});
    }
    const double indent = 2 * kPadding + page.keyCap({place.x + kPadding, place.centre().y}, button.keys);
    const render::Colour ink = available ? page.look().text : render::faded(page.look().dimText, 0.55);
    page.text({place.x + indent, place.centre().y}, button.label,
              page.note().in(ink).within(place.width - indent - 2));
}

void drawTitles(const gui::Page& page, const Document& document) {
    const Vec2 left{kLevelsArea.x + 6, 32};
    const double setWidth = page.text(left, document.set().title, page.heading().within(290));
    const double levelWidth = page.text(left + Vec2{setWidth + 16, 3}, document.level().title,
                                        page.item().in(page.look().dimText).within(210));
    if (document.isModified()) {
        page.text(left + Vec2{setWidth + levelWidth + 30, 4}, words::kUnsavedChanges,
                  page.label().in(page.look().gold).within(130));
    }
    page.text({left.x, kLevelsArea.y - 20},
              fmt::format(text::kLevelLabel, document.levelIndex() + 1, document.levelCount()), page.label());
}

void drawLevels(const gui::Page& page, const Document& document) {
    for (const LevelSlot& slot : levelSlots(document.levelIndex(), document.levelCount())) {
        const game::Level& level = document.set().levels[slot.index];
        const Rect picture{slot.bounds.x + 9, slot.bounds.y + 9, slot.bounds.width - 18, 46};
        if (slot.index == document.levelIndex()) {
            gui::drawSelection(page, slot.bounds);
        }
        gui::drawThumbnail(page, level, document.set().paletteOf(slot.index), picture);
        page.text({picture.centre().x, slot.bounds.bottom() - 11},
                  fmt::format("{} {}", slot.index + 1, level.title),
                  page.label().centred().within(picture.width));
    }
}

std::vector<gui::Hint> hintsFor(const EditorScene& scene) {
    if (scene.paletteHasKeys) {
        return {{words::kArrowKeys, text::kChoose}, {words::kTabKey, words::kBackToGrid}};
    }
    constexpr std::array kUses{words::kPaint, words::kCorner, words::kErase, words::kPick};
    return {{words::kArrowKeys, text::kMove},
            {words::kSpaceKey, kUses.at(static_cast<std::size_t>(scene.toolbox.tool()))},
            {words::kDeleteKey, words::kErase},
            {words::kTabKey, words::kPalette}};
}

} // namespace

void drawEditorPanels(const gui::Page& page, const EditorScene& scene) {
    drawTitles(page, scene.document);
    drawLevels(page, scene.document);
    for (const EditorButton& button : editorButtons()) {
        drawButton(page, button, scene);
    }
    page.centredHints({kFieldArea.centre().x, kEditorHintsY}, hintsFor(scene));
    page.text({kPaletteArea.x + 4, kEditorHintsY}, words::kShiftLevel, page.note().within(128));
}

void drawEditorPalette(const gui::Page& page, const render::Painter& painter, const EditorScene& scene) {
    if (scene.paletteHasKeys) {
        page.panel(kPaletteArea.grown(5));
    }
    for (const PaletteHeading& heading : scene.palette.headings()) {
        page.text(heading.left, heading.label, page.label());
    }
    const Brush named = scene.palette.brushAt(scene.pointer).value_or(scene.toolbox.brush());
    for (const Swatch& swatch : scene.palette.swatches()) {
        if (swatch.brush == scene.toolbox.brush()) {
            gui::drawSelection(page, swatch.bounds);
        } else if (swatch.brush == named) {
            page.box(swatch.bounds, 10, {render::faded(page.look().accent, 0.25)});
        }
        drawBrush(page, painter, swatch.brush,
                  Rect::around(swatch.bounds.centre(), swatch.bounds.size() - Vec2{8, 12}));
    }

    const Rect card = kBrushCard;
    page.panel(card);
    drawBrush(page, painter, named, {card.x + 14, card.y + 13, 54, 26});
    page.text({card.x + 80, card.y + 26}, brushName(named, painter.palette),
              page.item().within(card.width - 94));
    page.text({card.x + 14, card.y + 56}, blurbOf(named), page.note().within(card.width - 28));
}

} // namespace minipong::editor
