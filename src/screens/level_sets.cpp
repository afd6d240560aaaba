#include "minipong/app/set_library.hpp"
#include "minipong/app/set_list_screen.hpp"
#include "minipong/base/text.hpp"
#include "minipong/screens/screens.hpp"

namespace minipong::screens {
namespace {

class LevelSetsScreen : public app::SetListScreen {
public:
    explicit LevelSetsScreen(app::Context& context)
        : app::SetListScreen(context), entries_(app::findLevelSets(context.resources, context.dataFolder)) {
        std::vector<gui::MenuItem> rows;
        for (const app::LibraryEntry& entry : entries_) {
            gui::MenuItem& row =
                rows.emplace_back(gui::MenuItem{.label = entry.name, .value = text::kUnreadable});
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
            create_directories(app::playersLevelFolder(*context.dataFolder), readOnly);
        }
    }

    void refresh() override {}

    void draw(const gui::Page& page) override {
        drawList(page, text::kLevelSets, text::kSelect);
        if (context().dataFolder) {
            const std::string folder = asUtf8(app::playersLevelFolder(*context().dataFolder).string());
            page.text({gui::kPageSize.x - app::kPageMargin, app::kHeadingY},
                      fmt::format(text::kWhereSetsGo, folder), page.note().rightAligned().within(800));
        }
        if (entries_.empty()) {
            return;
        }
        const app::LibraryEntry& entry = entries_[menu().selected()];
        if (entry.levels) {
            const std::string& author = entry.levels->set.levels.front().author;
            drawSet(page, entry.name, author.empty() ? "" : fmt::format(text::kByAuthor, author),
                    &entry.levels->set);
        } else {
            drawSet(page, entry.name, entry.error, nullptr);
        }
    }

private:
    std::vector<app::LibraryEntry> entries_;
};

} // namespace

std::unique_ptr<app::Screen> levelSetsScreen(app::Context& context) {
    return std::make_unique<LevelSetsScreen>(context);
}

} // namespace minipong::screens
