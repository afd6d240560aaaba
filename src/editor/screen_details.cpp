#include "minipong/app/menu_screen.hpp"
#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/editor/details.hpp"
#include "minipong/editor/editor_screens.hpp"
#include "minipong/gui/widgets.hpp"

namespace minipong::editor {
namespace {

namespace words = text::editor;

constexpr physics::Rect kFirstRow{app::kPageMargin - 18, 130, 620, 52};
constexpr double kDetailsPitch = 60;
constexpr physics::Rect kDetailsPreview{740, 136, 456, 285};

/// The form for titles, author, size and gold time. Typing goes to the selected row.
class DetailsScreen : public app::MenuScreen {
public:
    DetailsScreen(app::Context& context, Project& project)
        : app::MenuScreen(context), project_(&project), document_(&project.document()), details_(*document_),
          drafted_(details_), fields_{{{words::kSetTitle, &details_.setTitle},
                                       {words::kLevelTitle, &details_.level.title},
                                       {words::kAuthor, &details_.level.author},
                                       {words::kHint, &details_.level.hint}}} {}

    void refresh() override {
        std::vector<gui::MenuItem> items;
        for (const Field& field : fields_) {
            items.push_back({.label = field.label});
        }
        items.push_back(sideItem(words::kColumns, details_.columns));
        items.push_back(sideItem(words::kRows, details_.rows));
        const std::string gold = text::clock(secondsFor(game::Medal::gold, details_.result()));
        items.push_back({.label = words::kGoldTime,
                         .value = details_.level.goldSeconds ? gold : fmt::format(words::kEstimated, gold),
                         .adjust = [this](int direction) { details_.stepGoldTime(direction); }});
        menu().setItems(inLine(std::move(items), kFirstRow, kDetailsPitch));
        setTyping(typedField() != nullptr);
    }

    bool onEvent(const SDL_Event& event) override {
        std::string* field = typedField();
        if (field != nullptr && event.type == SDL_TEXTINPUT) {
            typeInto(*field, event.text.text);
            return true;
        }
        // Alt+Enter is for the full screen.
        if (field != nullptr && event.type == SDL_KEYDOWN && (event.key.keysym.mod & KMOD_LALT) == 0) {
            return onKeyInField(*field, event.key.keysym.sym);
        }
        return passDownToEditor(context(), event);
    }

    void onSignal(const platform::Signal& signal) override {
        app::MenuScreen::onSignal(signal);
        refresh();
    }

    /// Only a click selects, so that a nudge of the mouse does not send the typing elsewhere. A second
    /// click changes the value, whose arrows are showing by then.
    void onPointer(const app::Pointer& pointer) override {
        if (pointer.kind == app::Pointer::Kind::pressed) {
            if (menu().hover(pointer.onPage) == gui::Feedback::none) {
                app::MenuScreen::onPointer(pointer);
            }
            refresh();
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

    void draw(const gui::Page& page) override {
        drawFrame(page, words::kDetailsHeading,
                  {app::Hints::choose(), typedField() != nullptr ? gui::Hint{words::kDeleteKey, words::kClear}
                                                                 : app::Hints::change()});
        drawMenu(page, menu(), page.item());
        for (int row = 0; row < std::ssize(fields_); ++row) {
            drawField(page, row);
        }
        drawThumbnail(page, details_.result(), document_->set().paletteOf(document_->levelIndex()),
                      kDetailsPreview);
        if (const int lost = details_.bricksCutOff(); lost > 0) {
            page.text({kDetailsPreview.centre().x, kDetailsPreview.bottom() + 28},
                      fmt::format(words::kBricksCut, lost), page.note().in(page.look().gold).centred());
        }
    }

private:
    struct Field {
        const char* label;
        std::string* words;
    };

    static void setTyping(bool typing) {
        if (typing) {
            SDL_StartTextInput();
        } else {
            SDL_StopTextInput();
        }
    }

    static gui::MenuItem sideItem(const char* label, int& cells) {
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
    std::string* typedField() {
        return menu().selected() < std::ssize(fields_) ? fields_.at(menu().selected()).words : nullptr;
    }

    /// Keeps all but a few keys from their usual jobs, since they may be letters.
    bool onKeyInField(std::string& field, SDL_Keycode key) {
        if (key == SDLK_BACKSPACE) {
            eraseLastCharacter(field);
        } else if (key == SDLK_DELETE) {
            field.clear();
        } else if (key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_TAB) {
            onSignal({.command = platform::Command::down});
        }
        return key != SDLK_UP && key != SDLK_DOWN && key != SDLK_ESCAPE && key != SDLK_F11;
    }

    void drawField(const gui::Page& page, int row) {
        const physics::Rect place = menu().items()[row].bounds;
        const physics::Rect box{place.x + 170, place.y + 8, place.width - 180, place.height - 16};
        const settings::Look& look = page.look();
        page.box(box, 6, {look.field.colour, 1, render::faded(look.field.borderColour, 0.7)});
        const double width = page.text({box.x + 10, box.centre().y}, *fields_.at(row).words,
                                       page.note().in(look.text).within(box.width - 24));
        if (row == menu().selected()) {
            page.box({box.x + 11 + width, box.y + 8, 2, box.height - 16}, 0, {look.accent});
        }
    }

    Project* project_;
    Document* document_;
    Details details_;
    Details drafted_;
    double sinceDraft_ = 0; ///< Seconds.
    std::array<Field, 4> fields_;
};

} // namespace

std::unique_ptr<app::Screen> detailsScreen(app::Context& context, Project& project) {
    return std::make_unique<DetailsScreen>(context, project);
}

} // namespace minipong::editor
