#include "minipong/app/menu_screen.hpp"
#include "minipong/base/text.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/platform/keyboard.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/settings/labels.hpp"

#include <utility>

namespace minipong::screens {
namespace {

using settings::Action;

constexpr int kPadColumn = 2;
constexpr double kTop = 122;
constexpr double kRowPitch = 31;
constexpr double kFirstColumn = 350;
constexpr double kColumnPitch = 284;

physics::Rect cellAt(int row, int column) {
    return {kFirstColumn + column * kColumnPitch, kTop + row * kRowPitch, kColumnPitch - 12, kRowPitch - 2};
}

/// The rebinding table: a row for each action, and a column for each player's keys and for the controllers.
class ControlsScreen : public app::MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void refresh() override {
        cells_.clear();
        std::vector<gui::MenuItem> items;
        for (const Action action : allOf<Action>()) {
            for (int column = 0; column <= kPadColumn; ++column) {
                if (column != 1 || isPerPlayer(action)) {
                    const Cell& cell = cells_.emplace_back(Cell{action, column});
                    items.push_back({.bounds = cellAt(static_cast<int>(action), column),
                                     .label = describe(cell),
                                     .activate = [this, cell] { asked_ = cell; }});
                }
            }
        }
        items.push_back({.bounds = cellAt(static_cast<int>(kNames<Action>.size()), 0).moved({0, 14}),
                         .label = text::kResetControls,
                         .activate = [this] { resetAll(); }});
        menu().setItems(std::move(items));
    }

    bool takesAnyKey() const override { return asked_.has_value(); }

    void onSignal(const platform::Signal& signal) override {
        if (!asked_) {
            MenuScreen::onSignal(signal);
        } else if (!signal.repeat && (signal.key || signal.button)) {
            bind(*std::exchange(asked_, std::nullopt), signal);
        }
    }

    void onPointer(const app::Pointer& pointer) override {
        if (!asked_) {
            MenuScreen::onPointer(pointer);
        } else if (pointer.kind == app::Pointer::Kind::pressed) {
            asked_.reset();
        }
    }

    void draw(const gui::Page& page) override {
        drawFrame(page, text::kControls, {context().hints().accept(text::kRebind)});
        const std::array headings{text::kPlayerLabels[0], text::kPlayerLabels[1], text::kControllerLabel};
        for (int column = 0; column <= kPadColumn; ++column) {
            page.text(cellAt(-1, column).centre() + physics::Vec2{0, 4}, headings.at(column),
                      page.label().centred());
        }
        for (const Action action : allOf<Action>()) {
            page.text({app::kPageMargin, cellAt(static_cast<int>(action), 0).centre().y},
                      text::kActions[action], page.note().in(page.look().text));
        }
        for (int index = 0; index < menu().size(); ++index) {
            drawCell(page, index);
        }
        if (std::ranges::any_of(cells_, [this](const Cell& cell) { return clashes(cell); })) {
            page.text({gui::kPageSize.x - app::kPageMargin, app::kHintsY}, text::kClash,
                      page.note().in(page.look().bad).rightAligned());
        }
    }

private:
    struct Cell {
        Action action;
        int column; ///< A player, or kPadColumn.
    };

    bool clashes(const Cell& cell) const {
        const settings::Controls& controls = context().settings().controls;
        return cell.column == kPadColumn ? platform::hasPadClash(controls, cell.action)
                                         : platform::hasClash(controls, cell.column, cell.action);
    }

    std::string describe(const Cell& cell) const {
        const settings::Controls& controls = context().settings().controls;
        const std::string label = cell.column == kPadColumn
                                      ? text::kPadButtons[controls.pad[cell.action]]
                                      : platform::labelsOf(controls.keys.at(cell.column)[cell.action]);
        return clashes(cell) ? fmt::format(text::kClashMark, label) : label;
    }

    void drawCell(const gui::Page& page, int index) {
        const gui::MenuItem& item = menu().items()[index];
        const bool selected = index == menu().selected();
        if (selected) {
            drawSelection(page, item.bounds);
        } else {
            page.box(item.bounds, 10, {render::faded(page.look().dimText, 0.1)});
        }
        const char* prompt = asked_ && asked_->column == kPadColumn ? text::kPressAButton : text::kPressAKey;
        const bool isClash = index < std::ssize(cells_) && clashes(cells_[index]);
        page.text(item.bounds.centre(), selected && asked_ ? prompt : item.label,
                  page.note()
                      .in(isClash ? page.look().bad : page.look().text)
                      .centred()
                      .within(item.bounds.width - 16));
    }

    /// Esc, or an answer from the wrong device, leaves the binding as it was.
    void bind(const Cell& cell, const platform::Signal& signal) {
        const auto quoted = [](std::string_view name) { return fmt::format("\"{}\"", name); };
        if (cell.column == kPadColumn && signal.button) {
            context().configuration.choose(padPath(cell.action), quoted(nameOf(*signal.button)));
        } else if (cell.column != kPadColumn && signal.key && signal.key->place != SDL_SCANCODE_ESCAPE &&
                   !keyName(*signal.key).empty()) {
            context().configuration.choose(keysPath(cell.column, cell.action), quoted(keyName(*signal.key)));
        }
    }

    void resetAll() {
        std::vector<std::string> paths;
        for (const Cell& cell : cells_) {
            paths.push_back(cell.column == kPadColumn ? padPath(cell.action)
                                                      : keysPath(cell.column, cell.action));
        }
        context().configuration.forget(paths);
    }

    std::vector<Cell> cells_;
    std::optional<Cell> asked_; ///< The cell that waits for a key or button.
};

} // namespace

std::unique_ptr<app::Screen> controlsScreen(app::Context& context) {
    return std::make_unique<ControlsScreen>(context);
}

} // namespace minipong::screens
