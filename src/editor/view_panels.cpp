#include "minipong/editor/editor_view.hpp"
#include "minipong/gui/menu_widgets.hpp"
#include "minipong/gui/pictures.hpp"
#include "minipong/gui/widgets.hpp"

namespace minipong::editor {
namespace {

using gui::Widget;
using gui::Widgets;

constexpr double kPaletteWidth = 288;
constexpr Vec2 kSwatchSize{48, 34};

class EditorPanels {
public:
    EditorPanels(const gui::Page& page, const EditorScene& scene, EditorPlaces& places)
        : page_(&page), scene_(&scene), places_(&places) {}

    Widget wide() const {
        const Widget top = gui::row(
            {titles(), gui::stretch(), gui::row(buttons(EditorAction::details, EditorAction::save), 4)}, 12);
        const Widget middle = gui::column(
            {flow(buttons(EditorAction::brush, EditorAction::mirror), {.gap = {4, 2}}), field().growing()},
            4);
        const Widget right = gui::column(
            {flow(buttons(EditorAction::undo, EditorAction::redo), {.gap = {4, 2}}), palette().growing()}, 8);
        const Widget main = gui::row(
            {sized({204, 0}, levels()), sized({0, 0}, middle).growing(), sized({kPaletteWidth, 0}, right)},
            12);
        return gui::column({top, main.growing(), bottomLine()}, 6);
    }

    Widget narrow() const {
        const Widget bars = gui::flow({gui::row(buttons(EditorAction::details, EditorAction::save), 4),
                                       gui::row(buttons(EditorAction::undo, EditorAction::redo), 4),
                                       gui::row(buttons(EditorAction::brush, EditorAction::mirror), 4)},
                                      {.gap = {4, 2}});
        const Widget below = gui::row({sized({220, 0}, levels()), sized({0, 0}, palette()).growing()}, 20);
        // The field fills the width, unless that would leave too little for the rest.
        const double fieldHeight = std::min(page_->area().width * 0.73, page_->area().height * 0.41);
        return gui::column({titles(), bars, sized({0, fieldHeight}, field()), below.growing(), bottomLine()},
                           8);
    }

private:
    Widget button(EditorAction action) const {
        const gui::Page& page = *page_;
        const int index = static_cast<int>(action);
        const EditorButton& words = buttonOf(action);
        const bool available = isAvailable(action, scene_->document);
        const render::Colour ink = available ? page.look().text : render::faded(page.look().dimText, 0.55);
        const Widget content = gui::row(
            {keyCap(page, words.keys), label(page, words.label ? *words.label : Text(), page.note().in(ink))},
            7);

        const bool isOn = action == EditorAction::mirror ? scene_->toolbox.mirrors()
                                                         : toolOf(action) == scene_->toolbox.tool();
        return target(places_->buttons, index,
                      backed(padded(content, {7, 4}),
                             [&page, isOn, available, pointer = scene_->pointer](const Rect& rect) {
                                 if (isOn) {
                                     page.highlight(rect);
                                 } else if (available && rect.contains(pointer)) {
                                     page.box(rect, 10, {render::faded(page.look().accent, 0.18)});
                                 }
                             }));
    }

    Widgets buttons(EditorAction first, EditorAction last) const {
        Widgets all;
        for (int action = static_cast<int>(first); action <= static_cast<int>(last); ++action) {
            all.push_back(button(static_cast<EditorAction>(action)));
        }
        return all;
    }

    Widget titles() const {
        const gui::Page& page = *page_;
        const Document& document = scene_->document;
        return padded(gui::row({label(page, document.set().title, page.heading()),
                                label(page, document.level().title, page.item().in(page.look().dimText)),
                                label(page, document.isModified() ? tr("Unsaved changes") : Text(),
                                      page.caption().in(page.look().gold))},
                               14),
                      {7, 2});
    }

    Widget field() const {
        const auto draw = [page = page_, scene = scene_](const Rect& rect) {
            drawEditorField(*page, *scene, rect);
        };
        return padded(proportioned({4, 3}, located(gui::backed({}, draw), places_->field)), {4, 4});
    }

    Widget levels() const {
        const gui::Page& page = *page_;
        const Document& document = scene_->document;
        const auto tile = [&page, &set = document.set()](int index) {
            const Text name = join(std::array<Text, 2>{plainNumber(index + 1), set.levels[index].title}, " ");
            return padded(gui::column({thumbnail(page, set.levels[index], set.paletteOf(index)).growing(),
                                       label(page, name, page.caption().centred())}),
                          {6, 4});
        };
        const Widget list = itemGrid(
            page, places_->levels, {.minWidth = 96, .height = 58 + page.sizeOf("", page.caption()).y}, tile);
        const Widget heading =
            label(page, tr("LEVEL {number} OF {total}", document.levelIndex() + 1, document.levelCount()),
                  page.caption());
        return gui::column({padded(heading, {7, 6}), located(list, places_->levelList).growing(),
                            gui::column(buttons(EditorAction::previousLevel, EditorAction::deleteLevel), -2)},
                           2);
    }

    Widget picture(Brush brush, Vec2 padding) const {
        return padded(gui::backed({},
                                  [page = page_, scene = scene_, brush](const Rect& rect) {
                                      drawBrush(*page, scene->painterOn(*page), brush, rect);
                                  }),
                      padding);
    }

    Widget palette() const {
        const gui::Page& page = *page_;
        const BrushPalette& palette = scene_->palette;
        const std::optional<int> hovered = places_->swatches.itemAt(scene_->pointer);
        Widgets groups;
        for (const BrushGroup& group : palette.groups()) {
            Widgets swatches;
            for (int index = group.first; index < group.first + group.count; ++index) {
                const Widget swatch =
                    backed(atLeast(kSwatchSize, picture(palette.brushes()[index], {4, 6})),
                           [&page, isHovered = index == hovered](const Rect& rect) {
                               if (isHovered) {
                                   page.box(rect, 10, {render::faded(page.look().accent, 0.25)});
                               }
                           });
                swatches.push_back(selectable(page, places_->swatches, index, swatch));
            }
            groups.push_back(padded(label(page, group.heading, page.caption()), {4, 4}));
            groups.push_back(grid(swatches, kSwatchSize.x * (group.first == 0 ? 1.5 : 1)));
        }
        const Widget all = scrolled(page, places_->swatches.scroll(), gui::column(groups));

        const Brush named = hovered ? palette.brushes()[*hovered] : scene_->toolbox.brush();
        const Widget name =
            gui::row({centred(atLeast({54, 26}, picture(named, {}))),
                      label(page, brushName(named, scene_->painterOn(page).palette), page.item())},
                     12);
        const Widget card =
            panel(page, gui::column({name, label(page, brushDescription(named), page.note())}, 4), {14, 10});
        return gui::column({card, (scene_->paletteHasKeys ? panel(page, all, {}) : all).growing()}, 8);
    }

    Widget bottomLine() const {
        const Text arrows = "← ↑ ↓ →";
        const Text tab = Phrase("key", "Tab");
        // In the order of Tool.
        const std::array uses{tr("Paint"), tr("Corner"), tr("Erase"), tr("Pick")};
        const std::vector<gui::Hint> inPalette{{arrows, tr("Choose")}, {tab, tr("Back to the grid")}};
        const std::vector<gui::Hint> inGrid{
            {arrows, tr("Move")},
            {Phrase("key", "Space"), uses.at(static_cast<std::size_t>(scene_->toolbox.tool()))},
            {Phrase("key", "Del"), tr("Erase")},
            {tab, tr("Palette")}};

        Widgets line{button(EditorAction::leave)};
        for (const gui::Hint& each : scene_->paletteHasKeys ? inPalette : inGrid) {
            line.push_back(hint(*page_, each));
        }
        line.push_back(gui::row({label(*page_, tr("Slide all: Shift +"), page_->note()),
                                 gui::row(buttons(EditorAction::shiftLeft, EditorAction::shiftRight), -6)}));
        return flow(line, {.gap = {24, 4}});
    }

    const gui::Page* page_;
    const EditorScene* scene_;
    EditorPlaces* places_;
};

/// Without a change of size, the items stay where they were last laid out.
void mirrorInto(gui::Menu& menu, int count, int selected) {
    if (menu.size() != count) {
        menu.setItems(std::vector<gui::MenuItem>(count));
    }
    menu.select(selected);
}

} // namespace

gui::Widget editorView(const gui::Page& page, const EditorScene& scene, EditorPlaces& places) {
    mirrorInto(places.buttons, kEditorActions, 0);
    mirrorInto(places.swatches, static_cast<int>(scene.palette.brushes().size()),
               scene.palette.indexOf(scene.toolbox.brush()));
    mirrorInto(places.levels, scene.document.levelCount(), scene.document.levelIndex());

    constexpr double kWidest = 1400;
    const EditorPanels panels(page, scene, places);
    return padded(page.area().width < 1.1 * page.area().height ? panels.narrow() : panels.wide(),
                  {std::max(16.0, (page.area().width - kWidest) / 2), 12});
}

} // namespace minipong::editor
