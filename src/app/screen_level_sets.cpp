#include "minipong/app/menu_screen.hpp"
#include "minipong/app/screens.hpp"
#include "minipong/app/set_library.hpp"
#include "minipong/data/text.hpp"
#include "minipong/view/widgets.hpp"

namespace minipong::app {
namespace {

constexpr physics::Rect kList{kPageMargin - 18, 112, 400, 520};
constexpr double kRowPitch = 40;
constexpr physics::Rect kFirstPreview{530, 178, 208, 128};
constexpr physics::Vec2 kPreviewPitch{228, 156};
constexpr int kPreviewsASide = 3;

class LevelSetsScreen : public MenuScreen {
public:
    explicit LevelSetsScreen(Context& context)
        : MenuScreen(context), entries_(findLevelSets(context.resources, context.dataFolder)) {
        std::vector<ui::MenuItem> items;
        for (const LibraryEntry& entry : entries_) {
            ui::MenuItem& item =
                items.emplace_back(ui::MenuItem{.label = entry.name, .value = text::kUnreadable});
            if (entry.levels) {
                item.value = text::levelCount(entry.levels->set.levels.size());
                item.activate = [&context, levels = entry.levels] {
                    context.screens.push(levelsScreen(context, levels));
                };
            }
        }
        menu().scrollWithin(kList);
        menu().setItems(inLine(std::move(items), {kList.x, kList.y, kList.width, kRowPitch}, kRowPitch));
        if (context.dataFolder) {
            std::error_code readOnly;
            create_directories(playersLevelFolder(*context.dataFolder), readOnly);
        }
    }

    void refresh() override {}

    /// Left and right turn pages, since the list is long.
    void onSignal(const platform::Signal& signal) override {
        if (signal.command == ui::Command::left || signal.command == ui::Command::right) {
            menu().select(menu().selected() + static_cast<int>(kList.height / kRowPitch) *
                                                  (signal.command == ui::Command::left ? -1 : 1));
            context().sound(ui::Feedback::moved);
        } else {
            MenuScreen::onSignal(signal);
        }
    }

    void draw(const view::Page& page) override {
        const Hints hints = context().hints();
        drawFrame(page, text::kLevelSets,
                  {hints.choose(), {hints.change().keys, text::kTurnPage}, hints.accept(text::kSelect)});
        drawMenu(page, menu(), page.item());
        if (context().dataFolder) {
            page.text({ui::kPageSize.x - kPageMargin, kHeadingY},
                      fmt::format(text::kWhereSetsGo,
                                  data::asUtf8(playersLevelFolder(*context().dataFolder).string())),
                      page.note().rightAligned().within(800));
        }
        if (!entries_.empty()) {
            drawPreviews(page, entries_[menu().selected()]);
        }
    }

private:
    static void drawPreviews(const view::Page& page, const LibraryEntry& entry) {
        const double titleWidth = page.text({kFirstPreview.x, 134}, entry.name, page.heading().within(400));
        if (!entry.levels) {
            const view::TextStyle style = page.note().in(page.look().bad).within(660);
            physics::Vec2 pen = kFirstPreview.topLeft();
            for (const std::string& line : page.wrapped(entry.error, style)) {
                page.text(pen, line, style);
                pen.y += 24;
            }
            return;
        }
        const data::LevelSet& set = entry.levels->set;
        if (!set.levels.front().author.empty() && !entry.levels->isCampaign) {
            page.text({kFirstPreview.x + titleWidth + 14, 138},
                      fmt::format(text::kByAuthor, set.levels.front().author), page.note().within(250));
        }
        for (int index = 0;
             index < std::min<int>(kPreviewsASide * kPreviewsASide, static_cast<int>(set.levels.size()));
             ++index) {
            const int row = index / kPreviewsASide;
            const physics::Vec2 offset{kPreviewPitch.x * (index % kPreviewsASide), kPreviewPitch.y * row};
            drawThumbnail(page, set.levels[index], set.paletteOf(index), kFirstPreview.moved(offset));
        }
    }

    std::vector<LibraryEntry> entries_;
};

} // namespace

std::unique_ptr<Screen> levelSetsScreen(Context& context) {
    return std::make_unique<LevelSetsScreen>(context);
}

} // namespace minipong::app
