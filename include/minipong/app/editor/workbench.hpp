#pragma once

#include "minipong/app/context.hpp"
#include "minipong/ui/dialog.hpp"
#include "minipong/ui/editor/layout.hpp"
#include "minipong/ui/editor/level_check.hpp"
#include "minipong/ui/editor/project.hpp"
#include "minipong/ui/fire_guard.hpp"

namespace minipong::app {

/// Carries out the editor's actions, and asks the player what they need to know.
class Workbench {
public:
    Workbench(Context& context, ui::Project project);
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;

    ui::Document& document() { return project_.document(); }
    ui::Easel& easel() { return easel_; }
    const std::string& message() const { return message_; }

    /// Null unless a question is open.
    ui::Dialog* dialog() { return dialog_ ? &*dialog_ : nullptr; }
    ui::FireGuard& guard() { return guard_; }
    void closeDialog();

    void perform(ui::EditorAction action);

    /// Asks first if there are unsaved changes. A second request in a row closes the game, as a system
    /// that shuts down must be able to; the draft stays.
    void requestQuit();

    /// Shows a message until the level changes.
    void say(std::string message);

    void keepDraft();

    /// Returns true if the picture has changed.
    bool advance(double seconds);

private:
    bool save();
    /// Keeps the set's records with it, as it is in its file now.
    void followSet();
    void play();
    void shift(ui::Cell step);
    void leaveBy(const std::function<void()>& leave);
    void offerDraft();
    void startCheck();
    void continueCheck();
    void showCheckResult(const ui::Trial& trial);

    /// An item that closes its dialogue, and then acts.
    ui::MenuItem answer(std::string label, std::function<void()> act = {});

    Context* context_;
    ui::Project project_;
    ui::Easel easel_;
    std::optional<ui::Dialog> dialog_;
    ui::FireGuard guard_;
    std::optional<ui::Trial> trial_;
    bool asksToQuit_ = false;
    std::string message_;
    int messageRevision_ = 0;
    double sinceDraft_ = 0; ///< Seconds.
};

} // namespace minipong::app
