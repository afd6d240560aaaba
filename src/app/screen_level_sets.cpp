#include "minipong/app/screens.hpp"
#include "minipong/app/set_library.hpp"
#include "minipong/app/set_list_screen.hpp"
#include "minipong/data/text.hpp"

namespace minipong::app {
namespace {

class LevelSetsScreen : public SetListScreen {
public:
    explicit LevelSetsScreen(Context& context)
        : SetListScreen(context), entries_(findLevelSets(context.resources, context.dataFolder)) {
        std::vector<ui::MenuItem> rows;
        for (const LibraryEntry& entry : entries_) {
            ui::MenuItem& row =
                rows.emplace_back(ui::MenuItem{.label = entry.name, .value = text::kUnreadable});
            if (entry.levels) {
                row.value = text::levelCount(entry.levels->set.levels.size());
                row.activate = [&context, levels = entry.levels] {
                    context.screens.push(levelsScreen(context, levels));
                };
            }
        }
        setRows(std::move(rows));
        if (context.dataFolder) {
            std::error_code readOnly;
            create_directories(playersLevelFolder(*context.dataFolder), readOnly);
        }
    }

    void refresh() override {}

    void draw(const view::Page& page) override {
        drawList(page, text::kLevelSets, text::kSelect);
        if (context().dataFolder) {
            const std::string folder = data::asUtf8(playersLevelFolder(*context().dataFolder).string());
            page.text({ui::kPageSize.x - kPageMargin, kHeadingY}, fmt::format(text::kWhereSetsGo, folder),
                      page.note().rightAligned().within(800));
        }
        if (entries_.empty()) {
            return;
        }
        const LibraryEntry& entry = entries_[menu().selected()];
        if (entry.levels) {
            const std::string& author = entry.levels->set.levels.front().author;
            drawSet(page, entry.name, author.empty() ? "" : fmt::format(text::kByAuthor, author),
                    &entry.levels->set);
        } else {
            drawSet(page, entry.name, entry.error, nullptr);
        }
    }

private:
    std::vector<LibraryEntry> entries_;
};

} // namespace

std::unique_ptr<Screen> levelSetsScreen(Context& context) {
    return std::make_unique<LevelSetsScreen>(context);
}

} // namespace minipong::app
