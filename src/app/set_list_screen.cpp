#include "minipong/app/set_list_screen.hpp"

#include "minipong/gui/pictures.hpp"

namespace minipong::app {
namespace {

gui::Widget progressOf(const gui::Page& page, const LibraryEntry& entry) {
    const std::size_t count = entry.levels->set.levels.size();
    return gui::row(
        {progressBar(page, entry.cleared / static_cast<double>(count), page.look().good).growing(),
         label(page, tr("{cleared} of {total} cleared", entry.cleared, count), page.note())},
        14);
}

/// As many of its first levels as fit.
gui::Widget detailsOf(const gui::Page& page, const LibraryEntry& entry) {
    constexpr int kMostShown = 12;
    constexpr double kAspect = 0.6;
    const gui::Widget levels(
        [](double /*maxWidth*/) { return physics::Vec2{}; },
        [&page, &entry](const physics::Rect& rect, gui::DrawList& list) {
            constexpr double kGap = 14;
            const double width = std::floor((rect.width - 2 * kGap) / 3);
            gui::Widgets pictures;
            const content::LevelSet& set = entry.levels->set;
            for (int index = 0; index < kMostShown && index < std::ssize(set.levels); ++index) {
                pictures.push_back(atLeast({width, width * kAspect},
                                           thumbnail(page, set.levels[index], set.paletteOf(index))));
            }
            flow(std::move(pictures), {.gap = {kGap, kGap}, .dropsOverflow = true}).place(rect, list);
        });
    const gui::TextStyle blurbStyle = page.note().in(entry.levels ? page.look().dimText : page.look().bad);
    return gui::column({label(page, entry.name, page.heading()),
                        atLeast({0, 26}, paragraph(page, entry.blurb, blurbStyle)),
                        entry.cleared > 0 ? progressOf(page, entry) : gui::Widget(),
                        entry.levels ? levels.growing() : gui::Widget()},
                       8);
}

} // namespace

void SetListScreen::onSignal(const platform::Signal& signal) {
    const bool isLeft = signal.command == platform::Command::left;
    if (menu().size() == 0 || (!isLeft && signal.command != platform::Command::right)) {
        MenuScreen::onSignal(signal);
        return;
    }
    layOut();
    const int page = std::max(1, static_cast<int>(menu().scroll().viewport.height / menu()[0].bounds.height));
    menu().select(menu().selected() + (isLeft ? -page : page));
    context().sound(gui::Feedback::moved);
}

void SetListScreen::setEntries(std::vector<LibraryEntry> entries,
                               const std::function<void(const LibraryEntry&)>& choose) {
    entries_ = std::move(entries);
    std::vector<gui::MenuItem> rows;
    for (const LibraryEntry& entry : entries_) {
        rows.push_back({.label = entry.name, .value = entry.tag});
        if (entry.levels) {
            rows.back().activate = [choose, entry] { choose(entry); };
        }
    }
    menu().setItems(std::move(rows));
}

Path SetListScreen::selectedFile() {
    return entries_.empty() ? Path() : entries_[menu().selected()].file;
}

void SetListScreen::selectFile(const Path& file) {
    const auto found = std::ranges::find(entries_, file, &LibraryEntry::file);
    menu().select(found == entries_.end() ? 0 : static_cast<int>(found - entries_.begin()));
}

gui::Widget SetListScreen::buildList(const gui::Page& page, const Text& heading, const Text& verb,
                                     const Text& footnote, const gui::Widget& tools) {
    const gui::Widget details =
        entries_.empty() ? gui::Widget() : detailsOf(page, entries_[menu().selected()]);
    const gui::Widget list =
        entries_.empty()
            ? gui::column(
                  {indented(paragraph(page, tr("No set was found."), page.item().in(page.look().dimText)))})
            : menuList(page, menu(), page.item());
    return framed(page, heading, withDetails(page, gui::column({tools, list.growing()}, 10), 460, details),
                  {Hints::upAndDown(), Hints::leftAndRight(tr("Page")), context().hints().accept(verb)},
                  paragraph(page, footnote, page.note()));
}

} // namespace minipong::app
