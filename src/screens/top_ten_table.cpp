#include "minipong/screens/top_ten_table.hpp"

#include "minipong/app/typing.hpp"
#include "minipong/gui/widgets.hpp"

#include <ctime>

namespace minipong::screens {
namespace {

constexpr std::array kMonths{Phrase("month", "Jan"), Phrase("month", "Feb"), Phrase("month", "Mar"),
                             Phrase("month", "Apr"), Phrase("month", "May"), Phrase("month", "Jun"),
                             Phrase("month", "Jul"), Phrase("month", "Aug"), Phrase("month", "Sep"),
                             Phrase("month", "Oct"), Phrase("month", "Nov"), Phrase("month", "Dec")};

/// Stands for a name or a date that is not known.
constexpr const char* kUnknown = "–";

Text dateOf(storage::Time time) {
    constexpr int kFirstYear = 1900;
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
    const std::tm* day = seconds > 0 ? std::localtime(&seconds) : nullptr;
    return day == nullptr
               ? kUnknown
               : tr("{day} {month} {year}", day->tm_mday, kMonths.at(day->tm_mon), kFirstYear + day->tm_year);
}

gui::Widgets placingCells(const gui::Page& page, int rank, const storage::Placing& placing, bool isMarked) {
    const gui::TextStyle main{16, gui::Weight::semiBold, isMarked ? page.look().gold : page.look().text};
    const gui::TextStyle minor{14, gui::Weight::medium, isMarked ? page.look().gold : page.look().dimText};
    return {label(page, plainNumber(rank + 1), minor.rightAligned()),
            atLeast({110, 0}, label(page, orElse(placing.player.name, kUnknown), main)).growing(),
            label(page, grouped(placing.score), main.rightAligned()),
            label(page, placing.level > 0 ? plainNumber(placing.level) : Text(), minor.rightAligned()),
            label(page, dateOf(placing.date), minor.rightAligned())};
}

} // namespace

gui::Widget topTenTable(const gui::Page& page, game::Mode mode, const storage::TopTen& best,
                        std::optional<storage::Time> marked) {
    const std::vector<storage::Placing>& placings = best.placings();
    const bool hasLevels =
        std::ranges::any_of(placings, [](const auto& placing) { return placing.level > 0; });
    const int markedRank = marked ? best.rankOf(*marked).value_or(-1) : -1;
    const gui::TextStyle head = page.caption().rightAligned();
    std::vector<gui::Widgets> cells{
        {gui::Widget(), label(page, tr("TOP TEN"), page.caption()).growing(),
         label(page, mode->best == game::Best::rally ? tr("RALLY") : tr("SCORE"), head),
         label(page, hasLevels ? tr("LEVEL") : Text(), head), label(page, tr("DATE"), head)}};
    const gui::TextStyle vacant{14, gui::Weight::medium, render::faded(page.look().dimText, 0.45)};
    for (int rank = 0; rank < static_cast<int>(storage::TopTen::kLength); ++rank) {
        cells.push_back(rank < std::ssize(placings)
                            ? placingCells(page, rank, placings[rank], rank == markedRank)
                            : gui::Widgets{label(page, plainNumber(rank + 1), vacant.rightAligned())});
    }

    gui::Widgets rows = tableRows(cells, 16);
    for (int rank = -1; gui::Widget& row : rows) {
        const settings::Fill stripe =
            rank >= 0 && rank == markedRank
                ? settings::Fill{render::faded(page.look().gold, 0.14), 1.5, page.look().gold}
                : settings::Fill{render::faded(page.look().dimText, 0.08)};
        row = atLeast({0, 30}, padded(row, {12, 0}));
        if (rank++ >= 0) {
            row = backed(row, [&page, stripe](const gui::Rect& rect) { page.box(rect, 7, stripe); });
        }
    }
    return gui::column(rows, 3);
}

std::unique_ptr<app::Screen> nameScreen(app::Context& context, game::Mode mode, const storage::TopTen& best,
                                        storage::Time game) {
    constexpr std::size_t kMostSuggested = 4;
    std::vector<std::string> names = context.records.knownNames();
    names.resize(std::min(names.size(), kMostSuggested));
    const auto shown = [mode, best, game](const gui::Page& page, const std::string& name) {
        storage::TopTen withName = best;
        withName.sign(game, {storage::tidyName(name), storage::Time::max()});
        return topTenTable(page, mode, withName, game);
    };
    const auto answer = [&context, game](const std::string& name) {
        context.records.sign(game, name);
        context.keepRecords();
        context.writer.start();
    };
    return app::textScreen(context, {tr("Your name"), best.placings()[best.rankOf(game).value()].player.name,
                                     storage::kMaxNameLength, std::move(names), shown, answer});
}

} // namespace minipong::screens
