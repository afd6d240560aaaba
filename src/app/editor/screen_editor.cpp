#include "minipong/app/editor/editor_screens.hpp"
#include "minipong/app/editor/shortcuts.hpp"
#include "minipong/app/editor/workbench.hpp"
#include "minipong/app/screens.hpp"
#include "minipong/data/text_editor.hpp"
#include "minipong/view/editor/editor_view.hpp"
#include "minipong/view/widgets.hpp"

namespace minipong::app {
namespace {

using ui::Command;

constexpr physics::Vec2 kOffThePage{-1, -1};

/// Turns keys, buttons and the mouse into the workbench's actions and the easel's strokes.
class EditorScreen : public Screen {
public:
    EditorScreen(Context& context, ui::Project project)
        : context_(&context), bench_(context, std::move(project)) {}

    void refresh() override {
        context_->mode = game::Mode::breakout;
        context_->devices.setPlayers(1);
        context_->audio.playMusic(std::nullopt);
    }

    bool onEvent(const SDL_Event& event) override {
        if (event.type == SDL_QUIT) {
            bench_.requestQuit();
            return true;
        }
        if (event.type == SDL_DROPFILE && bench_.document().isModified()) {
            SDL_free(event.drop.file);
            bench_.say(text::editor::kSaveBeforeDrop);
            return true;
        }
        return bench_.dialog() == nullptr && onEditingEvent(event);
    }

    void onSignal(const platform::Signal& signal) override {
        // The keys of play, such as P for the pause, have other jobs here.
        const bool goesBack =
            signal.command == Command::back && (!signal.key || signal.key->place == SDL_SCANCODE_ESCAPE);
        if (!signal.command || (signal.command == Command::back && !goesBack)) {
            return;
        }
        pointer_ = kOffThePage;
        if (bench_.dialog() != nullptr && goesBack) {
            bench_.closeDialog();
        } else if (bench_.dialog() != nullptr) {
            context_->sound(bench_.dialog()->menu.handle(*signal.command));
        } else if (paletteHasKeys_) {
            commandPalette(*signal.command);
        } else {
            commandGrid(*signal.command, signal.key && signal.key->place == SDL_SCANCODE_SPACE);
        }
    }

    void onPointer(const Pointer& pointer) override {
        const bool pressed = pointer.kind == Pointer::Kind::pressed;
        if (ui::Dialog* dialog = bench_.dialog()) {
            context_->sound(pressed ? dialog->menu.click(pointer.onPage)
                                    : dialog->menu.hover(pointer.onPage));
            return;
        }
        pointer_ = pointer.onPage;
        if (isOverGrid() || easel().isStroking()) {
            easel().moveTo(grid().cellAt(pointer_));
        }
        if (pressed) {
            click();
        } else if (pointer.kind == Pointer::Kind::released) {
            easel().release();
        }
    }

    void onFocusLost() override { easel().release(); }
    void onLeave() override { bench_.keepDraft(); }
    bool advance(double seconds) override { return bench_.advance(seconds); }

    void draw(const view::Page& page) override {
        const ui::Document& document = bench_.document();
        const view::Painter painter(page.canvas(), page.look(),
                                    document.set().paletteOf(document.levelIndex()));
        const view::EditorScene scene{document, easel(),         palette_,
                                      pointer_, paletteHasKeys_, bench_.message()};
        context_->field.drawEmpty(page.canvas(), page.look());
        drawEditorField(page, painter, scene);
        drawEditorPanels(page, scene);
        drawEditorPalette(page, painter, scene);
        if (const ui::Dialog* dialog = bench_.dialog()) {
            page.veil(0.6);
            drawDialog(page, *dialog);
        }
    }

private:
    ui::Easel& easel() { return bench_.easel(); }
    ui::GridLayout grid() { return ui::GridLayout(bench_.document().level()); }
    bool isOverGrid() { return grid().bounds().contains(pointer_); }

    bool onEditingEvent(const SDL_Event& event) {
        switch (event.type) {
        case SDL_KEYDOWN:
            return onKeyDown(event.key);
        case SDL_KEYUP:
            onKeyUp(event.key.keysym.scancode);
            return true;
        case SDL_MOUSEWHEEL:
            onWheel(-event.wheel.y);
            return true;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            return onOtherButton(event.button);
        default:
            return false;
        }
    }

    bool onKeyDown(const SDL_KeyboardEvent& event) {
        const SDL_Scancode key = event.keysym.scancode;
        if (const std::optional<ui::EditorAction> action = shortcutFor(event)) {
            perform(*action);
        } else if (key == SDL_SCANCODE_TAB) {
            easel().release();
            paletteHasKeys_ = !paletteHasKeys_;
        } else if (key >= SDL_SCANCODE_1 && key < SDL_SCANCODE_1 + game::kBrickColours) {
            easel().choose(palette_.swatches()[key - SDL_SCANCODE_1].brush);
        } else if (isEraseKey(key) && event.repeat == 0) {
            useTool(true, true);
        } else if (key == SDL_SCANCODE_SPACE && event.repeat == 0) {
            // Space paints even if the serve has been bound to another key.
            onSignal({.command = Command::accept, .key = data::Key{.place = key}});
        } else {
            return false;
        }
        return true;
    }

    void onKeyUp(SDL_Scancode key) {
        if ((key == SDL_SCANCODE_SPACE || isEraseKey(key)) && easel().tool() != ui::Tool::rectangle) {
            easel().release();
        }
    }

    static bool isEraseKey(SDL_Scancode key) {
        return key == SDL_SCANCODE_DELETE || key == SDL_SCANCODE_BACKSPACE;
    }

    /// A rectangle takes one press for each corner. Other strokes last while a key is `held`.
    void useTool(bool erases, bool held) {
        const bool isRectangle = easel().tool() == ui::Tool::rectangle;
        if (isRectangle && easel().isStroking()) {
            easel().release();
            return;
        }
        easel().press(erases);
        if (!held && !isRectangle) {
            easel().release();
        }
    }

    void commandGrid(Command command, bool held) {
        constexpr std::array<ui::Cell, 4> kSteps{
            {{0, -1}, {0, 1}, {-1, 0}, {1, 0}}}; // In the order of Command.
        if (command == Command::accept) {
            useTool(false, held);
        } else if (command != Command::back) {
            easel().moveTo(easel().cursor() + kSteps.at(static_cast<std::size_t>(command)));
        } else if (easel().isStroking()) {
            easel().cancel();
        } else {
            perform(ui::EditorAction::leave);
        }
    }

    void commandPalette(Command command) {
        if (command == Command::accept || command == Command::back) {
            paletteHasKeys_ = false;
        } else {
            easel().choose(palette_.beside(easel().brush(), command));
            context_->sound(ui::Feedback::moved);
        }
    }

    void onWheel(int notches) {
        easel().release();
        if (ui::kLevelsArea.contains(pointer_)) {
            bench_.document().select(bench_.document().levelIndex() + notches);
        } else {
            easel().choose(palette_.after(easel().brush(), notches));
        }
    }

    bool onOtherButton(const SDL_MouseButtonEvent& event) {
        if (event.button == SDL_BUTTON_LEFT) {
            return false;
        }
        easel().release();
        const physics::Vec2 point{static_cast<double>(event.x), static_cast<double>(event.y)};
        pointer_ = view::PageLayout(context_->canvas.size()).toPage(context_->window.toPixels(point));
        if (event.state == SDL_PRESSED && isOverGrid()) {
            easel().moveTo(grid().cellAt(pointer_));
            if (event.button == SDL_BUTTON_RIGHT) {
                easel().press(true);
            } else {
                easel().pick();
            }
        }
        return true;
    }

    void click() {
        ui::Document& document = bench_.document();
        easel().release();
        paletteHasKeys_ = false;
        if (isOverGrid()) {
            easel().press();
        } else if (const std::optional<ui::EditorAction> action = ui::actionAt(pointer_)) {
            perform(*action);
        } else if (const std::optional<ui::Brush> brush = palette_.brushAt(pointer_)) {
            easel().choose(*brush);
            context_->sound(ui::Feedback::moved);
        }
        for (const ui::LevelSlot& slot : ui::levelSlots(document.levelIndex(), document.levelCount())) {
            if (slot.bounds.contains(pointer_)) {
                document.select(slot.index);
            }
        }
    }

    void perform(ui::EditorAction action) {
        context_->sound(ui::Feedback::moved);
        bench_.perform(action);
    }

    Context* context_;
    Workbench bench_;
    ui::BrushPalette palette_;
    physics::Vec2 pointer_ = kOffThePage;
    bool paletteHasKeys_ = false;
};

} // namespace

std::unique_ptr<Screen> editorScreen(Context& context, const data::Path& file) {
    data::Problems problems;
    std::unique_ptr<Screen> screen;
    try {
        screen = std::make_unique<EditorScreen>(context, ui::Project(file, editorFolders(context), problems));
    } catch (const data::FileError& error) {
        problems.fail(error.what());
        screen = editorStartScreen(context);
    }
    context.notices.add(problems);
    return screen;
}

} // namespace minipong::app
