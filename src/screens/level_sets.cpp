#include "minipong/app/set_list_screen.hpp"
#include "minipong/app/typing.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/settings/labels.hpp"
#include "minipong/storage/progress.hpp"

namespace minipong::screens {
namespace {

using settings::PadButton;

constexpr std::size_t kMaxSearchLength = 30;
constexpr std::array kSetOrders{Phrase("By name"), Phrase("By progress"), Phrase("Shortest first"),
                                Phrase("Longest first"), Phrase("By author")};

/// All level sets, with how far each has been played. Typing narrows them down.
class LevelSetsScreen : public app::SetListScreen {
public:
    explicit LevelSetsScreen(app::Context& context)
        : SetListScreen(context), all_(app::findLevelSets(context.resources, context.dataFolder)) {
        context.records.reload();
        for (app::LibraryEntry& entry : all_) {
            entry.cleared =
                entry.levels ? storage::Progress(context.records, *entry.levels, {}).cleared() : 0;
            if (entry.cleared > 0) {
                entry.tag =
                    tr("{cleared} of {total} cleared", entry.cleared, entry.levels->set.levels.size());
            }
        }
        if (context.dataFolder) {
            const Path folder = app::playersLevelFolder(*context.dataFolder);
            std::error_code readOnly;
            create_directories(folder, readOnly);
            whereSetsGo_ = tr("Drop a set on the window, or put it in {folder}", folder.string());
        }
        list();
    }

    void refresh() override {}
    bool takesText() const override { return true; }

    bool onEvent(const SDL_Event& event) override {
        const std::string before = search_.text();
        // Until there is a word for it to end, Space selects, as in other menus.
        const bool isSpace = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_SPACE;
        if ((isSpace && before.empty()) || !app::typeInto(search_, event)) {
            return false;
        }
        if (search_.text() == " ") {
            search_.backspace();
        }
        if (search_.text() != before) {
            list();
        }
        return true;
    }

    void onSignal(const platform::Signal& signal) override {
        if (signal.button == PadButton::x || (signal.key && signal.key->place == SDL_SCANCODE_TAB)) {
            sortByNext();
        } else if (signal.button == PadButton::y) {
            askForSearch();
        } else {
            SetListScreen::onSignal(signal);
        }
    }

    void onPointer(const app::Pointer& pointer) override {
        layOut();
        const bool clicks = pointer.kind == app::Pointer::Kind::pressed;
        if (clicks && sortButton_.contains(pointer.onPage)) {
            sortByNext();
        } else if (clicks && searchBox_.contains(pointer.onPage)) {
            askForSearch();
        } else {
            SetListScreen::onPointer(pointer);
        }
    }

private:
    gui::Widget build(const gui::Page& page) override {
        const bool forPad = context().devices.prefersPad();
        const gui::Widget prompt = forPad ? hint(page, {labelOf(PadButton::y), tr("Search")})
                                          : label(page, tr("Type to search"), page.note());
        const gui::Widget search = stacked(search_.widget(page, !forPad),
                                           search_.text().empty() ? padded(prompt, {16, 0}) : gui::Widget());
        const gui::Widget order =
            atLeast({160, 0}, hint(page, {forPad ? labelOf(PadButton::x) : Phrase("key", "Tab"),
                                          kSetOrders.at(static_cast<std::size_t>(context().setOrder))}));
        return buildList(
            page, tr("Level sets"), tr("Select"), whereSetsGo_,
            indented(gui::row({located(search, searchBox_).growing(), located(order, sortButton_)}, 14)));
    }

    /// A search is given up first.
    void goBack() override {
        if (search_.text().empty()) {
            SetListScreen::goBack();
        } else {
            const Path selected = selectedFile();
            searchFor("");
            selectFile(selected);
        }
    }

    std::vector<app::LibraryEntry> found(const std::string& search) const {
        std::vector<app::LibraryEntry> entries;
        std::ranges::copy_if(all_, std::back_inserter(entries),
                             [&](const app::LibraryEntry& entry) { return matches(entry, search); });
        sortSets(entries, context().setOrder);
        return entries;
    }

    void list() {
        setEntries(found(search_.text()), [this](const app::LibraryEntry& entry) {
            context().screens.push(levelsScreen(context(), entry.levels));
        });
        menu().select(0);
    }

    void sortByNext() {
        app::SetOrder& order = context().setOrder;
        order = static_cast<app::SetOrder>((static_cast<std::size_t>(order) + 1) % kSetOrders.size());
        context().sound(gui::Feedback::moved);
        list();
    }

    void searchFor(const std::string& words) {
        search_ = gui::TextField(words, kMaxSearchLength);
        list();
    }

    void askForSearch() {
        const auto shown = [this](const gui::Page& page, const std::string& words) {
            constexpr std::size_t kMostNamed = 8;
            const std::vector<app::LibraryEntry> entries = found(words);
            gui::Widgets lines{label(page, trn("{count} set", "{count} sets", entries.size()), page.note())};
            for (const app::LibraryEntry& entry :
                 std::span(entries).first(std::min(entries.size(), kMostNamed))) {
                lines.push_back(label(page, entry.name, page.item()));
            }
            return gui::column(lines, 6);
        };
        context().screens.push(app::textScreen(
            context(),
            {tr("Search"), search_.text(), kMaxSearchLength, {}, shown, [this](const std::string& words) {
                 searchFor(words);
             }}));
    }

    std::vector<app::LibraryEntry> all_;
    gui::TextField search_{"", kMaxSearchLength};
    gui::Rect searchBox_;
    gui::Rect sortButton_;
    Text whereSetsGo_;
};

} // namespace

std::unique_ptr<app::Screen> levelSetsScreen(app::Context& context) {
    return std::make_unique<LevelSetsScreen>(context);
}

} // namespace minipong::screens
