#include "minipong/app/menu_screen.hpp"
#include "minipong/base/text.hpp"
#include "minipong/gui/pictures.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/play/results.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/settings/labels.hpp"

namespace minipong::screens {
namespace {

/// A row for each mode, level set and difficulty that has been played; standard games first.
class RecordsScreen : public app::MenuScreen {
public:
    explicit RecordsScreen(app::Context& context) : app::MenuScreen(context) {
        context.records.reload();
        rows_.assign(context.records.all().begin(), context.records.all().end());
        std::stable_partition(rows_.begin(), rows_.end(), [](const Row& row) { return row.first.standard; });
        menu().setItems(std::vector<gui::MenuItem>(rows_.size()));
    }

    void refresh() override {}

private:
    using Row = std::pair<storage::Category, storage::Record>;

    gui::Widget build(const gui::Page& page) override {
        if (rows_.empty()) {
            const Text nothing = tr("Nothing yet. Play a game, and its best result will stand here.");
            return framed(
                page, tr("Records"),
                gui::column({indented(paragraph(page, nothing, page.item().in(page.look().dimText)))}), {});
        }
        std::vector<gui::Widgets> cells{{label(page, tr("GAME"), page.caption()).growing(),
                                         label(page, tr("BEST"), page.caption().rightAligned()),
                                         label(page, tr("MEDALS"), page.caption())}};
        for (const Row& row : rows_) {
            cells.push_back(cellsOf(page, row));
        }
        const gui::Widgets table = tableRows(cells, page.layout().isNarrow() ? 20 : 50);
        const double height = table.back().measure(page.area().width).y + 12;
        const gui::Widget list = itemGrid(page, menu(), {.height = height},
                                          [table](int index) { return indented(table[index + 1]); });
        const Text footnote =
            rows_.back().first.standard
                ? Text()
                : tr("Custom games had changed rules, mixed difficulty, rewind or slowed time.");
        return framed(page, tr("Records"), gui::column({indented(table.front()), list.growing()}, 4), {},
                      paragraph(page, footnote, page.note()));
    }

    gui::Widgets cellsOf(const gui::Page& page, const Row& row) const {
        const auto& [category, record] = row;
        const gui::TextStyle main =
            page.item().in(category.standard ? page.look().text : page.look().dimText);
        const std::array facts{context().records.sets().titleOf(category.levelSet),
                               play::variantLabel(category.mode, category.variant),
                               category.standard ? Text() : tr("Custom")};
        const gui::Widgets name{atLeast({140, 0}, label(page, category.mode->name, main)),
                                label(page, join(facts, kSeparator), page.note())};

        gui::Widgets medals;
        for (const game::Medal rank : {game::Medal::gold, game::Medal::silver, game::Medal::bronze}) {
            const int count = context().records.medalCount(category, rank);
            medals.push_back(
                atLeast({56, 30}, count == 0 ? gui::Widget()
                                             : gui::row({medal(page, rank, 30),
                                                         label(page, tr("×{number}", count), page.note())},
                                                        2)));
        }
        const Text best = category.mode->best == game::Best::score
                              ? grouped(record.bestScore)
                              : play::bestLine(category.mode, record.bestScore);
        return {
            (page.layout().isNarrow() ? aligned(gui::column(name), {0, 0.5}) : gui::row(name, 16)).growing(),
            label(page, best, main.rightAligned()), gui::row(medals, 8)};
    }

    std::vector<Row> rows_;
};

} // namespace

std::unique_ptr<app::Screen> recordsScreen(app::Context& context) {
    return std::make_unique<RecordsScreen>(context);
}

} // namespace minipong::screens
