#include "minipong/app/editor/editor_screens.hpp"
#include "minipong/app/menu_screen.hpp"
#include "minipong/app/screens.hpp"
#include "minipong/data/text_editor.hpp"
#include "minipong/ui/editor/set_choices.hpp"
#include "minipong/view/widgets.hpp"

namespace minipong::app {
namespace {

constexpr physics::Rect kList{kPageMargin - 18, 112, 400, 520};
constexpr double kRowPitch = 40;
constexpr physics::Rect kFirstPreview{530, 204, 208, 122};
constexpr physics::Vec2 kPreviewPitch{228, 148};
constexpr int kPreviewsASide = 3;

class EditorStartScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    /// The editor may have saved a set since the list was made.
    void refresh() override {
        data::Problems problems;
        choices_ = findSetChoices(editorFolders(context()), platform::foreignLevelFolders(), problems);
        context().notices.add(problems);
        std::vector<ui::MenuItem> items;
        for (const ui::SetChoice& choice : choices_) {
            items.push_back(
                {.label = choice.name, .value = choice.tag, .activate = [this, file = choice.file] {
                     context().screens.push(editorScreen(context(), file));
                 }});
            if (!choice.set) {
                items.back().activate = nullptr;
            }
        }
        menu().scrollWithin(kList);
        menu().setItems(inLine(std::move(items), {kList.x, kList.y, kList.width, kRowPitch}, kRowPitch));
    }

    /// Left and right turn pages, since the list is long.
    void onSignal(const platform::Signal& signal) override {
        if (signal.command == ui::Command::left || signal.command == ui::Command::right) {
            const int page = static_cast<int>(kList.height / kRowPitch);
            menu().select(menu().selected() + (signal.command == ui::Command::left ? -page : page));
            context().sound(ui::Feedback::moved);
        } else {
            MenuScreen::onSignal(signal);
        }
    }

    void draw(const view::Page& page) override {
        const Hints hints = context().hints();
        drawFrame(
            page, text::kEditor,
            {hints.choose(), {hints.change().keys, text::kTurnPage}, hints.accept(text::editor::kOpen)});
        drawMenu(page, menu(), page.item());

        const ui::SetChoice& choice = choices_[menu().selected()];
        page.text({kFirstPreview.x, 134}, choice.name, page.heading().within(660));
        const view::TextStyle style =
            page.note().in(choice.set ? page.look().dimText : page.look().bad).within(660);
        physics::Vec2 pen{kFirstPreview.x, 170};
        for (const std::string& line : page.wrapped(choice.blurb, style)) {
            page.text(pen, line, style);
            pen.y += 24;
        }
        if (choice.set) {
            drawPreviews(page, *choice.set);
        }
    }

private:
    static void drawPreviews(const view::Page& page, const data::LevelSet& set) {
        const int shown = std::min(kPreviewsASide * kPreviewsASide, static_cast<int>(set.levels.size()));
        for (int index = 0; index < shown; ++index) {
            const int row = index / kPreviewsASide;
            const physics::Vec2 offset{kPreviewPitch.x * (index % kPreviewsASide), kPreviewPitch.y * row};
            drawThumbnail(page, set.levels[index], set.paletteOf(index), kFirstPreview.moved(offset));
        }
    }

    std::vector<ui::SetChoice> choices_;
};

} // namespace

std::unique_ptr<Screen> editorStartScreen(Context& context) {
    return std::make_unique<EditorStartScreen>(context);
}

} // namespace minipong::app
