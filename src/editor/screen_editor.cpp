#include "minipong/app/guarding.hpp"
#include "minipong/base/text.hpp"
#include "minipong/editor/editor_keys.hpp"
#include "minipong/editor/editor_screens.hpp"
#include "minipong/editor/editor_view.hpp"
#include "minipong/gui/widgets.hpp"

namespace minipong::editor {
namespace {

constexpr physics::Vec2 kOffThePage{-1, -1};

/// The mouse takes the cursor only after moving this far, so that one which merely lies there does not.
constexpr double kTakeOverDistance = 6;

/// Shows the editor, works it with the mouse, and hands the keys on.
class EditorScreen : public app::Screen {
public:
    EditorScreen(app::Context& context, Project project)
        : context_(&context), controller_(context, std::move(project)) {}

    void refresh() override {
        context_->mode = game::kLevelSetMode;
        context_->devices.setPlayers(1);
        context_->audio.playMusic(std::nullopt);
    }

    bool onEvent(const SDL_Event& event) override {
        if (event.type == SDL_QUIT) {
            controller_.requestQuit();
            return true;
        }
        if (event.type == SDL_DROPFILE && controller_.document().isModified()) {
            SDL_free(event.drop.file);
            controller_.say(tr("Save your changes before you drop a file on the window."));
            return true;
        }
        return controller_.dialog() == nullptr && onEditingEvent(event);
    }

    void onSignal(const platform::Signal& signal) override {
        // The pause key also means "back" in menus, but here it starts test play.
        const bool isPauseKey = signal.command == platform::Command::back && signal.key &&
                                signal.key->place != SDL_SCANCODE_ESCAPE;
        if (!signal.command || isPauseKey) {
            return;
        }
        pointer_ = kOffThePage;
        restingAt_.reset();
        if (controller_.dialog() == nullptr) {
            layOut();
            keys_.onCommand(*signal.command);
        } else if (signal.command == platform::Command::back) {
            controller_.closeDialog();
        } else if (!app::isStoppedBy(controller_.guard(), signal, context_->settings().controls)) {
            context_->sound(controller_.dialog()->menuOn(context_->page()).handle(*signal.command));
        }
    }

    void onPointer(const app::Pointer& pointer) override {
        const bool pressed = pointer.kind == app::Pointer::Kind::pressed;
        if (gui::Dialog* dialog = controller_.dialog()) {
            if (!app::isStoppedBy(controller_.guard(), pointer)) {
                context_->sound(pointer.actOn(dialog->menuOn(context_->page())));
            }
            return;
        }
        restingAt_ = restingAt_.value_or(pointer.onPage);
        if (!pressed && pointer_ == kOffThePage && length(pointer.onPage - *restingAt_) < kTakeOverDistance) {
            return;
        }
        pointer_ = pointer.onPage;
        layOut();
        if (isOverGrid() || toolbox().isStroking()) {
            toolbox().moveTo(grid().cellAt(pointer_));
        }
        if (pressed) {
            click();
        } else if (pointer.kind == app::Pointer::Kind::released) {
            toolbox().release();
        }
    }

    void onFocusLost() override { toolbox().release(); }
    void onLeave() override { controller_.keepDraft(); }
    bool advance(double seconds) override { return controller_.advance(seconds); }

    void draw(const gui::Page& page) override {
        context_->field.drawEmpty(page.canvas(), page.look());
        editorView(page, scene(), places_).draw(page.area());
        if (gui::Dialog* dialog = controller_.dialog()) {
            page.veil(0.6);
            dialog->draw(page, !controller_.guard().isUp());
        }
    }

private:
    EditorScene scene() {
        return {controller_.document(), toolbox(), palette_, pointer_, keys_.areInPalette(),
                controller_.message()};
    }

    void layOut() {
        const gui::Page page = context_->page();
        editorView(page, scene(), places_).layOut(page.area());
    }

    Toolbox& toolbox() { return controller_.toolbox(); }
    GridLayout grid() { return {controller_.document().level(), places_.field}; }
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
        toolbox().release();
        if (places_.levelList.contains(pointer_)) {
            controller_.document().select(controller_.document().levelIndex() + notches);
        } else {
            toolbox().choose(palette_.after(toolbox().brush(), notches));
        }
    }

    bool onOtherButton(const SDL_MouseButtonEvent& event) {
        if (event.button == SDL_BUTTON_LEFT) {
            return false;
        }
        toolbox().release();
        const physics::Vec2 point{static_cast<double>(event.x), static_cast<double>(event.y)};
        pointer_ = context_->layout.toPage(context_->window.toPixels(point));
        layOut();
        if (event.state == SDL_PRESSED && isOverGrid()) {
            toolbox().moveTo(grid().cellAt(pointer_));
            if (event.button == SDL_BUTTON_RIGHT) {
                toolbox().press(true);
            } else {
                toolbox().pick();
            }
        }
        return true;
    }

    void click() {
        Document& document = controller_.document();
        toolbox().release();
        keys_.returnToGrid();
        if (isOverGrid()) {
            toolbox().press();
        } else if (const std::optional<int> action = places_.buttons.itemAt(pointer_)) {
            controller_.perform(static_cast<EditorAction>(*action));
        } else if (const std::optional<int> swatch = places_.swatches.itemAt(pointer_)) {
            toolbox().choose(palette_.brushes()[*swatch]);
            context_->sound(gui::Feedback::moved);
        } else if (const std::optional<int> level = places_.levels.itemAt(pointer_)) {
            document.select(*level);
        }
    }

    app::Context* context_;
    Controller controller_;
    BrushPalette palette_;
    EditorPlaces places_;
    EditorKeys keys_{controller_, palette_, places_.swatches};
    physics::Vec2 pointer_ = kOffThePage;
    std::optional<physics::Vec2> restingAt_;
};

} // namespace

std::unique_ptr<app::Screen> editorScreen(app::Context& context, const Path& file) {
    Problems problems;
    std::unique_ptr<app::Screen> screen;
    try {
        screen = std::make_unique<EditorScreen>(context, Project(file, editorFolders(context), problems));
    } catch (const FileError& error) {
        problems.fail(messageOf(error));
        screen = editorStartScreen(context);
    }
    context.notices.add(problems);
    return screen;
}

} // namespace minipong::editor
