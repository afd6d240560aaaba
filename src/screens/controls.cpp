#include "minipong/app/menu_screen.hpp"
#include "minipong/base/text.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/platform/keyboard.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/settings/labels.hpp"

#include <fmt/format.h>

#include <utility>

namespace minipong::screens {
namespace {

using settings::Action;

constexpr int kPadColumn = settings::kKeySets;

/// The rebinding table: a row for each action, and a column for each player's keys and for the controllers.
class ControlsScreen : public app::MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void refresh() override {
        cells_.clear();
        std::vector<gui::MenuItem> items;
        for (const Action action : allOf<Action>()) {
            for (int column = 0; column <= kPadColumn; ++column) {
                if (hasCell(action, column)) {
                    const Cell& cell = cells_.emplace_back(Cell{action, column});
                    items.push_back({.label = describe(cell), .activate = [this, cell] { asked_ = cell; }});
                }
            }
        }
        items.push_back({.label = tr("Reset all"), .activate = [this] { resetAll(); }});
        menu().setItems(std::move(items));
    }

    bool takesAnyKey() const override { return asked_.has_value(); }

    void onSignal(const platform::Signal& signal) override {
        if (!asked_) {
            MenuScreen::onSignal(signal);
        } else if (!signal.repeat && (signal.key || signal.button)) {
            bind(std::exchange(asked_, std::nullopt).value(), signal);
        }
    }

    void onPointer(const app::Pointer& pointer) override {
        if (!asked_) {
            MenuScreen::onPointer(pointer);
        } else if (pointer.kind == app::Pointer::Kind::pressed) {
            asked_.reset();
        }
    }

private:
    struct Cell {
        Action action;
        int column; ///< A player, or kPadColumn.
    };

    /// What is not per player is on the first keys alone.
    static bool hasCell(Action action, int column) {
        return column == 0 || column == kPadColumn || isPerPlayer(action);
    }

    bool clashes(const Cell& cell) const {
        const settings::Controls& controls = context().settings().controls;
        return cell.column == kPadColumn ? platform::hasPadClash(controls, cell.action)
                                         : platform::hasClash(controls, cell.column, cell.action);
    }

    Text describe(const Cell& cell) const {
        const settings::Controls& controls = context().settings().controls;
        const Text label = cell.column == kPadColumn
                               ? labelOf(controls.pad[cell.action])
                               : platform::labelsOf(controls.keys.at(cell.column)[cell.action]);
        return clashes(cell) ? tr("! {key}", label) : label;
    }

    gui::Widget build(const gui::Page& page) override {
        const auto heading = [&](const Text& words) {
            return evenCell(label(page, words, page.caption().centred()));
        };
        std::vector<gui::Widgets> cells{{gui::Widget()}};
        for (int seat = 0; seat < kPadColumn; ++seat) {
            cells[0].push_back(heading(tr("PLAYER {number}", seat + 1)));
        }
        cells[0].push_back(heading(tr("CONTROLLER")));
        int index = 0;
        for (const Action action : allOf<Action>()) {
            gui::Widgets& line = cells.emplace_back(gui::Widgets{padded(
                label(page, labelOf(action), page.note().in(page.look().text)), {gui::kItemPadding, 0})});
            for (int column = 0; column <= kPadColumn; ++column) {
                line.push_back(evenCell(hasCell(action, column) ? button(page, index++) : gui::Widget()));
            }
        }
        cells.push_back({gui::Widget(), evenCell(button(page, index)), evenCell({}), evenCell({})});

        gui::Widgets rows = tableRows(cells, 10);
        const gui::Widget headings = rows.front();
        rows.erase(rows.begin());
        const bool anyClash = std::ranges::any_of(cells_, [this](const Cell& cell) { return clashes(cell); });
        return framed(
            page, tr("Keys and buttons"),
            gui::column({headings, scrolled(page, menu().scroll(), gui::column(rows, 2)).growing()}, 4),
            asked_ ? std::vector<gui::Hint>{}
                   : std::vector{context().hints().accept(
                         menu().selected() < std::ssize(cells_) ? tr("Rebind") : tr("Select"))},
            paragraph(page, anyClash ? tr("! marks a key or button that has two jobs.") : Text(),
                      page.note().in(page.look().bad)));
    }

    /// The columns of bindings share what the names leave, whatever is in them.
    static gui::Widget evenCell(const gui::Widget& content) {
        return atMost(110, atLeast({110, 0}, content)).growing();
    }

    gui::Widget button(const gui::Page& page, int index) {
        const bool selected = index == menu().selected();
        const Text prompt =
            asked_ && asked_->column == kPadColumn ? tr("Press a button…") : tr("Press a key…");
        const bool isClash = index < std::ssize(cells_) && clashes(cells_[index]);
        const gui::Widget words =
            padded(label(page, selected && asked_ ? prompt : menu()[index].label,
                         page.note().in(isClash ? page.look().bad : page.look().text).centred()),
                   {8, 3});
        const auto ground = [&page](const physics::Rect& rect) {
            page.box(rect, 10, {render::faded(page.look().dimText, 0.1)});
        };
        return selectable(page, menu(), index, selected ? words : backed(words, ground));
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
        paths.reserve(cells_.size());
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
