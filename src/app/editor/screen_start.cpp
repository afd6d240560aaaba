#include "minipong/app/editor/editor_screens.hpp"
#include "minipong/app/screens.hpp"
#include "minipong/app/set_list_screen.hpp"
#include "minipong/data/text.hpp"
#include "minipong/ui/editor/set_choices.hpp"

namespace minipong::app {
namespace {

class EditorStartScreen : public SetListScreen {
public:
    using SetListScreen::SetListScreen;

    /// The editor may have saved a set since the list was made.
    void refresh() override {
        data::Problems problems;
        choices_ = findSetChoices(editorFolders(context()), platform::foreignLevelFolders(), problems);
        context().notices.add(problems);
        std::vector<ui::MenuItem> rows;
        for (const ui::SetChoice& choice : choices_) {
            ui::MenuItem& row = rows.emplace_back(ui::MenuItem{.label = choice.name, .value = choice.tag});
            if (choice.set) {
                row.activate = [this, file = choice.file] {
                    context().screens.push(editorScreen(context(), file));
                };
            }
        }
        setRows(std::move(rows));
    }

    void draw(const view::Page& page) override {
        drawList(page, text::kEditor, text::editor::kOpen);
        const ui::SetChoice& choice = choices_[menu().selected()];
        drawSet(page, choice.name, choice.blurb, choice.set ? &*choice.set : nullptr);
    }

private:
    std::vector<ui::SetChoice> choices_;
};

} // namespace

std::unique_ptr<Screen> editorStartScreen(Context& context) {
    return std::make_unique<EditorStartScreen>(context);
}

} // namespace minipong::app
