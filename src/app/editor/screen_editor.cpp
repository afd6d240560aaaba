#include "minipong/app/editor/editor_keys.hpp"
#include "minipong/app/editor/editor_screens.hpp"
#include "minipong/app/guarding.hpp"
#include "minipong/app/screens.hpp"
#include "minipong/data/text.hpp"
#include "minipong/view/editor/editor_view.hpp"
#include "minipong/view/widgets.hpp"

namespace minipong::app {
namespace {

constexpr physics::Vec2 kOffThePage{-1, -1};

/// The mouse takes the cursor only after moving this far, so that one which merely lies there does not.
constexpr double kTakeOverDistance = 6;

/// Shows the workbench, works it with the mouse, and hands the keys on.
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
        // The pause key also means "back" in menus, but here it starts test play.
        const bool isPauseKey =
            signal.command == ui::Command::back && signal.key && signal.key->place != SDL_SCANCODE_ESCAPE;
        if (!signal.command || isPauseKey) {
            return;
        }
        pointer_ = kOffThePage;
        restingAt_.reset();
        if (bench_.dialog() == nullptr) {
            keys_.onCommand(*signal.command);
        } else if (signal.command == ui::Command::back) {
            bench_.closeDialog();
        } else if (!isStoppedBy(bench_.guard(), signal, context_->settings().controls)) {
            context_->sound(bench_.dialog()->menu.handle(*signal.command));
        }
    }

    void onPointer(const Pointer& pointer) override {
        const bool pressed = pointer.kind == Pointer::Kind::pressed;
        if (ui::Dialog* dialog = bench_.dialog()) {
            if (!isStoppedBy(bench_.guard(), pointer)) {
                context_->sound(pointer.actOn(dialog->menu));
            }
            return;
        }
        restingAt_ = restingAt_.value_or(pointer.onPage);
        if (!pressed && pointer_ == kOffThePage && length(pointer.onPage - *restingAt_) < kTakeOverDistance) {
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
        const view::EditorScene scene{document,        easel(), palette_, pointer_, keys_.areInPalette(),
                                      bench_.message()};
        context_->field.drawEmpty(page.canvas(), page.look());
        drawEditorField(page, painter, scene);
        drawEditorPanels(page, scene);
        drawEditorPalette(page, painter, scene);
        if (const ui::Dialog* dialog = bench_.dialog()) {
            page.veil(0.6);
            drawDialog(page, *dialog, !bench_.guard().isUp());
        }
    }

private:
    ui::Easel& easel() { return bench_.easel(); }
    ui::GridLayout grid() { return ui::GridLayout(bench_.document().level()); }
    bool isOverGrid() { return grid().bounds().contains(pointer_); }

    bool onEditingEvent(const SDL_Event& event) {
        switch (event.type) {
        case SDL_KEYDOWN:
            return keys_.onKeyDown(event.key);
        case SDL_KEYUP:
            keys_.onKeyUp(event.key.keysym.scancode);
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
        keys_.returnToGrid();
        if (isOverGrid()) {
            easel().press();
        } else if (const std::optional<ui::EditorAction> action = ui::actionAt(pointer_)) {
            bench_.perform(*action);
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

    Context* context_;
    Workbench bench_;
    ui::BrushPalette palette_;
    EditorKeys keys_{bench_, palette_};
    physics::Vec2 pointer_ = kOffThePage;
    std::optional<physics::Vec2> restingAt_;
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
