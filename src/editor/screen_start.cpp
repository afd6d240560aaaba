#include "minipong/app/set_list_screen.hpp"
#include "minipong/base/text.hpp"
#include "minipong/editor/editor_screens.hpp"
#include "minipong/editor/project.hpp"

namespace minipong::editor {
namespace {

class EditorStartScreen : public app::SetListScreen {
public:
    using SetListScreen::SetListScreen;

    /// The editor may have saved a set since the list was made.
    void refresh() override {
        Problems problems;
        std::vector<app::LibraryEntry> entries = unsavedSets(editorFolders(context()), problems);
        context().notices.add(problems);

        std::vector<app::LibraryEntry> library =
            app::findLevelSets(context().resources, context().dataFolder.value_or("."));
        std::stable_partition(library.begin(), library.end(), std::mem_fn(&app::LibraryEntry::isEditable));
        for (app::LibraryEntry& entry : library) {
            if (entry.levels) {
                entry.blurb = entry.isEditable ? tr("One of your own sets.")
                                               : tr("Opens as a copy. The original stays as it is.");
            }
            entries.push_back(std::move(entry));
        }
        setEntries(std::move(entries), [this](const app::LibraryEntry& entry) {
            context().screens.push(editorScreen(context(), entry.file));
        });
    }

private:
    gui::Widget build(const gui::Page& page) override {
        return buildList(page, tr("Level editor"), tr("Open"));
    }
};

} // namespace

std::unique_ptr<app::Screen> editorStartScreen(app::Context& context) {
    return std::make_unique<EditorStartScreen>(context);
}

} // namespace minipong::editor
