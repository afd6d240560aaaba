#include "minipong/app/menu_screen.hpp"
#include "minipong/base/text.hpp"
#include "minipong/editor/details.hpp"
#include "minipong/editor/editor_screens.hpp"
#include "minipong/gui/pictures.hpp"
#include "minipong/gui/text_field.hpp"
#include "minipong/gui/widgets.hpp"

namespace minipong::editor {
namespace {

/// The form for titles, author, size and gold time. Typing goes to the selected row.
class DetailsScreen : public app::MenuScreen {
public:
    DetailsScreen(app::Context& context, Project& project)
        : app::MenuScreen(context), project_(&project), document_(&project.document()), details_(*document_),
          drafted_(details_), fields_{{{tr("Set title"), details_.setTitle},
                                       {tr("Level title"), details_.level.title},
                                       {tr("Author"), details_.level.author},
                                       {tr("Hint"), details_.level.hint}}} {}

    void refresh() override {
        std::vector<gui::MenuItem> items;
        items.reserve(fields_.size());
        for (const Field& field : fields_) {
            items.push_back({.label = field.label});
        }
        items.push_back(sideItem(tr("Columns"), details_.columns));
        items.push_back(sideItem(tr("Rows"), details_.rows));
        const Text gold = clockTime(secondsFor(game::Medal::gold, details_.result()));
        items.push_back({.label = tr("Gold time"),
                         .value = details_.level.goldSeconds ? gold : tr("{time} (estimate)", gold),
                         .adjust = [this](int direction) { details_.stepGoldTime(direction); }});
        menu().setItems(std::move(items));
        setTyping(typedField() != nullptr);
    }

    bool onEvent(const SDL_Event& event) override {
        Field* field = typedField();
        // Alt+Enter is for the full screen.
        const bool isKey = event.type == SDL_KEYDOWN && (event.key.keysym.mod & KMOD_LALT) == 0;
        if (field == nullptr || (event.type != SDL_TEXTINPUT && !isKey)) {
            return passDownToEditor(context(), event);
        }
        if (!isKey) {
            field->editor.insert(event.text.text);
        } else if (!field->editor.onKey(event.key.keysym)) {
            return onOtherKey(event.key.keysym.sym);
        }
        *field->words = field->editor.text();
        return true;
    }

    void onSignal(const platform::Signal& signal) override {
        app::MenuScreen::onSignal(signal);
        refresh();
    }

    /// Only a click selects, so that a nudge of the mouse does not send the typing elsewhere. A second
    /// click changes the value, whose arrows are showing by then.
    void onPointer(const app::Pointer& pointer) override {
        const bool pressed = pointer.kind == app::Pointer::Kind::pressed;
        if (pressed) {
            layOut();
            if (menu().hover(pointer.onPage) == gui::Feedback::none) {
                MenuScreen::onPointer(pointer);
            }
            isDragging_ = menu().itemAt(pointer.onPage).has_value();
            refresh();
        }
        isDragging_ = isDragging_ && pointer.kind != app::Pointer::Kind::released;
        if (Field* field = typedField(); field != nullptr && isDragging_) {
            field->editor.pointAt(context().page(), pointer.onPage,
                                  !pressed || (SDL_GetModState() & KMOD_SHIFT) != 0);
        }
    }

    void onLeave() override {
        setTyping(false);
        details_.applyTo(*document_);
    }

    bool advance(double seconds) override {
        sinceDraft_ += seconds;
        if (sinceDraft_ >= kDraftSeconds && details_ != drafted_) {
            keepDraft();
        }
        return false;
    }

private:
    struct Field {
        Field(Text name, std::string& target) : label(std::move(name)), words(&target), editor(target) {}

        Text label;
        std::string* words;
        gui::TextField editor;
    };

    gui::Widget build(const gui::Page& page) override {
        std::vector<gui::Widgets> cells;
        for (int row = 0; row < std::ssize(fields_); ++row) {
            const bool selected = row == menu().selected();
            cells.push_back({itemContent(page, menu()[row], selected, page.item()),
                             padded(fields_.at(row).editor.widget(page, selected), {10, 8}).growing()});
        }
        const gui::Widgets typed = tableRows(cells, 0);
        gui::Widgets rows;
        for (int row = 0; row < menu().size(); ++row) {
            rows.push_back(row < std::ssize(typed)
                               ? selectable(page, menu(), row, typed[row])
                               : atLeast({0, 52}, menuRow(page, menu(), row, page.item())));
        }

        result_ = details_.result();
        const int lost = details_.bricksCutOff();
        const Text warning = lost > 0 ? trn("{count} brick is cut off at this size.",
                                            "{count} bricks are cut off at this size.", lost)
                                      : Text();
        const gui::Widget picture = gui::column(
            {proportioned({8, 5},
                          thumbnail(page, result_, document_->set().paletteOf(document_->levelIndex())))
                 .growing(),
             atLeast({0, 46}, paragraph(page, warning, page.note().in(page.look().gold).centred()))},
            8);
        const std::vector<gui::Hint> typing{app::Hints::upAndDown(),
                                            {Phrase("key", "Ctrl+A"), tr("Select all")},
                                            {Phrase("key", "Ctrl+V"), tr("Paste")}};
        return framed(page, tr("Name and size"),
                      withDetails(page, scrolled(page, menu().scroll(), gui::column(rows, 6)), 620, picture),
                      typedField() != nullptr
                          ? typing
                          : std::vector{app::Hints::upAndDown(), app::Hints::leftAndRight()});
    }

    static void setTyping(bool typing) {
        if (typing) {
            SDL_StartTextInput();
        } else {
            SDL_StopTextInput();
        }
    }

    static gui::MenuItem sideItem(const Text& label, int& cells) {
        return {.label = label, .value = std::to_string(cells), .adjust = [&cells](int direction) {
                    cells = steppedSide(cells, direction);
                }};
    }

    void keepDraft() {
        // A size that is only being tried must not cost the draft any bricks.
        Details whole = details_;
        if (whole.bricksCutOff() > 0) {
            whole.columns = whole.level.columns;
            whole.rows = whole.level.rows;
        }
        Problems problems;
        if (project_->keepDraftOf(whole.appliedTo(*document_), problems)) {
            drafted_ = details_;
        }
        context().notices.add(problems);
        sinceDraft_ = 0;
    }

    /// Null unless the selected row takes text.
    Field* typedField() {
        return menu().selected() < std::ssize(fields_) ? &fields_.at(menu().selected()) : nullptr;
    }

    /// Keeps all but a few keys from their usual jobs, since they may be letters.
    bool onOtherKey(SDL_Keycode key) {
        if (key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_TAB) {
            onSignal({.command = platform::Command::down});
        }
        return key != SDLK_UP && key != SDLK_DOWN && key != SDLK_ESCAPE && key != SDLK_F11;
    }

    Project* project_;
    Document* document_;
    Details details_;
    Details drafted_;
    double sinceDraft_ = 0; ///< Seconds.
    std::array<Field, 4> fields_;
    bool isDragging_ = false;
    game::Level result_; ///< What the picture shows.
};

} // namespace

std::unique_ptr<app::Screen> detailsScreen(app::Context& context, Project& project) {
    return std::make_unique<DetailsScreen>(context, project);
}

} // namespace minipong::editor
