#include "minipong/app/menu_screen.hpp"
#include "minipong/base/text.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/play/results.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/settings/labels.hpp"

namespace minipong::screens {
namespace {

constexpr physics::Rect kTable{app::kPageMargin - 18, 132, 1130, 12 * 43};
constexpr double kRecordsPitch = 43;

/// A row for each mode, level set and difficulty that has been played; standard games first.
class RecordsScreen : public app::MenuScreen {
public:
    explicit RecordsScreen(app::Context& context) : app::MenuScreen(context) {
        context.records.reload();
        rows_.assign(context.records.all().begin(), context.records.all().end());
        std::stable_partition(rows_.begin(), rows_.end(), [](const Row& row) { return row.first.standard; });
        menu().scrollWithin(kTable);
        menu().setItems(inLine(std::vector<gui::MenuItem>(rows_.size()),
                               {kTable.x, kTable.y, kTable.width, kRecordsPitch - 3}, kRecordsPitch));
    }

    void refresh() override {}

    void draw(const gui::Page& page) override {
        drawFrame(page, text::kRecords, {});
        if (rows_.empty()) {
            page.text({app::kPageMargin, 140}, text::kNoRecords, page.item().in(page.look().dimText));
            return;
        }
        page.text({app::kPageMargin, 116}, text::kGameLabel, page.label());
        page.text({900, 116}, text::kBestLabel, page.label().rightAligned());
        page.text({958, 116}, text::kMedalsLabel, page.label());
        for (int index = 0; index < menu().size(); ++index) {
            if (const std::optional<physics::Rect> place = menu().placeOf(index)) {
                if (index == menu().selected()) {
                    drawSelection(page, *place);
                }
                drawRow(page, rows_[index], place->centre().y);
            }
        }
        drawScrollBar(page, menu());
        if (!rows_.back().first.standard) {
            page.text({gui::kPageSize.x - app::kPageMargin, app::kHintsY}, text::kCustomMeans,
                      page.note().rightAligned());
        }
    }

private:
    using Row = std::pair<storage::Category, storage::Record>;

    void drawRow(const gui::Page& page, const Row& row, double y) const {
        const auto& [category, record] = row;
        const bool duel = isDuel(category.mode);
        const gui::TextStyle main =
            page.item().in(category.standard ? page.look().text : page.look().dimText);
        page.text({app::kPageMargin, y}, text::kModes[category.mode], main);
        page.text({240, y}, context().records.sets().titleOf(category.levelSet), page.note().within(220));
        page.text({480, y}, play::variantLabel(category.mode, category.variant), page.note().within(110));
        page.text({604, y}, category.standard ? "" : text::kCustom, page.note());
        const std::string best = text::grouped(record.bestScore);
        page.text({900, y}, duel ? fmt::format(text::kBestRally, best) : best,
                  main.rightAligned().within(210));

        double x = 970;
        for (const game::Medal medal : {game::Medal::gold, game::Medal::silver, game::Medal::bronze}) {
            const int count = context().records.medalCount(category, medal);
            if (count > 0) {
                drawMedal(page, medal, {x, y}, 30);
                page.text({x + 16, y + 3}, fmt::format(text::kTimes, count), page.note());
            }
            x += 76;
        }
    }

    std::vector<Row> rows_;
};

} // namespace

std::unique_ptr<app::Screen> recordsScreen(app::Context& context) {
    return std::make_unique<RecordsScreen>(context);
}

} // namespace minipong::screens
