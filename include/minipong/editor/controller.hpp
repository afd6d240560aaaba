#pragma once

#include "minipong/app/context.hpp"
#include "minipong/editor/actions.hpp"
#include "minipong/editor/level_check.hpp"
#include "minipong/editor/project.hpp"
#include "minipong/gui/dialog.hpp"
#include "minipong/gui/fire_guard.hpp"

namespace minipong::editor {

/// Carries out the editor's actions, and asks the player what they need to know.
class Controller {
public:
    Controller(app::Context& context, Project project);
    Controller(const Controller&) = delete;
    Controller& operator=(const Controller&) = delete;

    Document& document() { return project_.document(); }
    Toolbox& toolbox() { return toolbox_; }
    const Text& message() const { return message_; }

    /// Null unless a question is open.
    gui::Dialog* dialog() { return dialog_ ? &*dialog_ : nullptr; }
    gui::FireGuard& guard() { return guard_; }
    void closeDialog();

    void perform(EditorAction action);

    /// Asks first if there are unsaved changes. A second request in a row closes the game, as a system
    /// that shuts down must be able to; the draft stays.
    void requestQuit();

    /// Shows a message until the level changes.
    void say(Text message);

    void keepDraft();

    /// Returns true if the picture has changed.
    bool advance(double seconds);

private:
    bool save();
    /// Keeps the set's records with it, as it is in its file now.
    void followSet();
    void play();
    void shift(Cell step);
    void leaveBy(const std::function<void()>& leave);
    void offerDraft();
    void startCheck();
    void continueCheck();
    void showCheckResult(const Trial& trial);

    /// An item that closes its dialogue, and then acts.
    gui::MenuItem answer(Text label, std::function<void()> act = {});

    app::Context* context_;
    Project project_;
    Toolbox toolbox_;
    std::optional<gui::Dialog> dialog_;
    gui::FireGuard guard_;
    std::optional<Trial> trial_;
    bool asksToQuit_ = false;
    Text message_;
    int messageRevision_ = 0;
    double sinceDraft_ = 0; ///< Seconds.
};

} // namespace minipong::editor
