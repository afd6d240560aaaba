#include "minipong/app/set_list_screen.hpp"
#include "minipong/screens/screens.hpp"

namespace minipong::screens {
namespace {

class LevelSetsScreen : public app::SetListScreen {
public:
    explicit LevelSetsScreen(app::Context& context) : SetListScreen(context) {
        setEntries(app::findLevelSets(context.resources, context.dataFolder),
                   [&context](const app::LibraryEntry& entry) {
                       context.screens.push(levelsScreen(context, entry.levels));
                   });
        if (context.dataFolder) {
            const Path folder = app::playersLevelFolder(*context.dataFolder);
            std::error_code readOnly;
            create_directories(folder, readOnly);
            whereSetsGo_ = tr("Drop a set on the window, or put it in {folder}", folder.string());
        }
    }

    void refresh() override {}

private:
    gui::Widget build(const gui::Page& page) override {
        return buildList(page, tr("Level sets"), tr("Select"), whereSetsGo_);
    }

    Text whereSetsGo_;
};

} // namespace

std::unique_ptr<app::Screen> levelSetsScreen(app::Context& context) {
    return std::make_unique<LevelSetsScreen>(context);
}

} // namespace minipong::screens
