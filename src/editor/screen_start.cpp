#include "minipong/app/set_list_screen.hpp"
#include "minipong/base/text.hpp"
#include "minipong/editor/editor_screens.hpp"
#include "minipong/editor/set_choices.hpp"

namespace minipong::editor {
namespace {

class EditorStartScreen : public app::SetListScreen {
public:
    using SetListScreen::SetListScreen;

    /// The editor may have saved a set since the list was made.
    void refresh() override {
        Problems problems;
        choices_ = findSetChoices(editorFolders(context()), platform::foreignLevelFolders(), problems);
        context().notices.add(problems);
        std::vector<gui::MenuItem> rows;
        for (const SetChoice& choice : choices_) {
            gui::MenuItem& row = rows.emplace_back(gui::MenuItem{.label = choice.name, .value = choice.tag});
            if (choice.set) {
                row.activate = [this, file = choice.file] {
                    context().screens.push(editorScreen(context(), file));
                };
            }
        }
        setRows(std::move(rows));
    }

    void draw(const gui::Page& page) override {
        drawList(page, text::kEditor, text::editor::kOpen);
        const SetChoice& choice = choices_[menu().selected()];
        drawSet(page, choice.name, choice.blurb, choice.set ? &*choice.set : nullptr);
    }

private:
    std::vector<SetChoice> choices_;
};

} // namespace

std::unique_ptr<app::Screen> editorStartScreen(app::Context& context) {
    return std::make_unique<EditorStartScreen>(context);
}

} // namespace minipong::editor
