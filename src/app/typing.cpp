#include "minipong/app/typing.hpp"

#include "minipong/app/menu_screen.hpp"
#include "minipong/base/strings.hpp"
#include "minipong/settings/labels.hpp"

namespace minipong::app {
namespace {

using settings::PadButton;

constexpr std::string_view kScreenKeys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-.'!1234567890";
constexpr int kKeysInARow = 10;
constexpr double kKeyHeight = 48;

/// Its items are the keys, then Done, Space and Delete, then the suggestions.
class TextScreen : public MenuScreen {
public:
    TextScreen(Context& context, TextQuestion question)
        : MenuScreen(context), question_(std::move(question)),
          field_(question_.text, question_.maxLength, 28) {
        field_.selectAll();
        std::vector<gui::MenuItem> items;
        for (const char key : kScreenKeys) {
            items.push_back({.label = std::string(1, key), .activate = [this, key] { press(key); }});
        }
        items.push_back({.label = tr("Done"), .activate = [this] { finish(field_.text()); }});
        items.push_back({.label = Phrase("key", "Space"), .activate = [this] { press(' '); }});
        items.push_back({.label = tr("Delete"), .activate = [this] { field_.backspace(); }});
        for (const std::string& text : question_.suggestions) {
            items.push_back({.label = text, .activate = [this, text] { finish(text); }});
        }
        menu().setItems(std::move(items));
        menu().select(context.devices.prefersPad() ? 0 : kDone);
    }

    void refresh() override {}
    bool takesText() const override { return true; }

    bool onEvent(const SDL_Event& event) override {
        const bool isTyped = typeInto(field_, event);
        if (isTyped) {
            menu().select(kDone);
        }
        return isTyped;
    }

    void onSignal(const platform::Signal& signal) override {
        // Someone with a keyboard has no use for the key that the mouse happens to rest on.
        const bool entersOnAKey =
            signal.key && signal.command == platform::Command::accept && menu().selected() < kDone;
        if (signal.button == PadButton::start || entersOnAKey) {
            menu().select(kDone);
        } else if (signal.button == PadButton::x) {
            field_.backspace();
        }
        MenuScreen::onSignal(signal);
    }

private:
    static constexpr int kDone = kScreenKeys.size();
    static constexpr int kFirstSuggestion = kDone + 3;

    gui::Widget build(const gui::Page& page) override {
        gui::Widgets rows{field_.widget(page, true), gui::space({0, 4})};
        for (int first = 0; first < kFirstSuggestion; first += kKeysInARow) {
            rows.push_back(keyRow(page, first, std::min(first + kKeysInARow, kFirstSuggestion)));
        }
        if (menu().size() > kFirstSuggestion) {
            rows.push_back(gui::space({0, 10}));
            rows.push_back(keyRow(page, kFirstSuggestion, menu().size()));
        }
        std::vector hints{context().hints().accept(menu().selected() == kDone ? tr("Done") : tr("Select"))};
        if (context().devices.prefersPad()) {
            hints.push_back({labelOf(PadButton::x), tr("Delete")});
            hints.push_back({labelOf(PadButton::start), tr("Done")});
        }
        return framed(page, question_.heading,
                      withDetails(page, indented(gui::column(rows, 6)),
                                  std::min(600.0, 0.42 * page.area().width),
                                  question_.shown(page, field_.text())),
                      hints);
    }

    gui::Widget keyRow(const gui::Page& page, int first, int end) {
        const auto cap = [&page](const gui::Rect& rect) {
            page.box(rect, 10, {render::faded(page.look().dimText, 0.13)});
        };
        gui::Widgets keys;
        for (int index = first; index < end; ++index) {
            const gui::Widget name = label(page, menu()[index].label, page.item().centred());
            keys.push_back(
                backed(selectable(page, menu(), index, atLeast({0, kKeyHeight}, name)), cap).growing());
        }
        return gui::row(keys, 6);
    }

    /// Each word gets a capital, so that there is no need for a shift key.
    void press(char key) {
        field_.insert("");
        const std::string before = field_.text();
        const std::string capital(1, key);
        field_.insert(before.empty() || before.ends_with(' ') ? capital : lowerCase(capital));
    }

    void finish(const std::string& text) {
        context().screens.pop();
        question_.answer(text);
    }

    TextQuestion question_;
    gui::TextField field_;
};

} // namespace

bool typeInto(gui::TextField& field, const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT) {
        field.insert(event.text.text);
        return true;
    }
    // Alt+Enter is for the full screen.
    if (event.type != SDL_KEYDOWN || (event.key.keysym.mod & KMOD_LALT) != 0) {
        return false;
    }
    const SDL_Keycode key = event.key.keysym.sym;
    const bool isCharacter = key >= SDLK_SPACE && (key & SDLK_SCANCODE_MASK) == 0;
    return key != SDLK_LEFT && key != SDLK_RIGHT && (field.onKey(event.key.keysym) || isCharacter);
}

std::unique_ptr<Screen> textScreen(Context& context, TextQuestion question) {
    return std::make_unique<TextScreen>(context, std::move(question));
}

} // namespace minipong::app
