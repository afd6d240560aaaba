#include "minipong/app/menu_screen.hpp"
#include "minipong/base/text.hpp"
#include "minipong/gui/pictures.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/play/results.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/screens/top_ten_table.hpp"
#include "minipong/settings/labels.hpp"

namespace minipong::screens {
namespace {

/// A row for each mode, level set and difficulty that has been played; standard games first. The
/// selected one shows its top ten.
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
        const double height = summaryOf(page, rows_.front()).measure(page.area().width).y + 12;
        const gui::Widget list = itemGrid(page, menu(), {.height = height}, [this, &page](int index) {
            return padded(summaryOf(page, rows_[index]), {gui::kItemPadding, 6});
        });
        const auto& [category, record] = rows_[menu().selected()];
        const Text footnote =
            rows_.back().first.standard
                ? Text()
                : tr("Custom games had changed rules, mixed difficulty, rewind or slowed time.");
        return framed(page, tr("Records"),
                      withDetails(page, list, std::min(600.0, 0.42 * page.area().width),
                                  topTenTable(page, category.mode, record.topTen)),
                      {app::Hints::upAndDown()}, paragraph(page, footnote, page.note()));
    }

    gui::Widget summaryOf(const gui::Page& page, const Row& row) const {
        const auto& [category, record] = row;
        const gui::TextStyle main =
            page.item().in(category.standard ? page.look().text : page.look().dimText);
        const std::array facts{context().records.sets().titleOf(category.levelSet), labelOf(category.course),
                               play::variantLabel(category.mode, category.variant),
                               category.standard ? Text() : tr("Custom")};

        gui::Widgets details{label(page, join(facts, kSeparator), page.note()), gui::stretch()};
        for (const game::Medal rank : {game::Medal::gold, game::Medal::silver, game::Medal::bronze}) {
            const int count = context().records.medalCount(category, rank);
            details.push_back(count > 0 ? medalCount(page, rank, count) : gui::Widget());
        }
        const Text best = category.mode->best == game::Best::score
                              ? grouped(record.bestScore)
                              : play::bestLine(category.mode, record.bestScore);
        return gui::column(
            {gui::row({label(page, category.mode->name, main), gui::stretch(), label(page, best, main)}, 8),
             atLeast({0, 28}, gui::row(details, 8))});
    }

    std::vector<Row> rows_;
};

} // namespace

std::unique_ptr<app::Screen> recordsScreen(app::Context& context) {
    return std::make_unique<RecordsScreen>(context);
}

} // namespace minipong::screens
