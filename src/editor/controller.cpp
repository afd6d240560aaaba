#include "minipong/editor/controller.hpp"

#include "minipong/base/text.hpp"
#include "minipong/base/utf8.hpp"
#include "minipong/editor/editor_screens.hpp"

#include <utility>

namespace minipong::editor {
namespace {

using Action = EditorAction;

/// A few milliseconds of the computer's play.
constexpr int kTrialTicksAFrame = 8000;

} // namespace

Controller::Controller(app::Context& context, Project project)
    : context_(&context), project_(std::move(project)), toolbox_(project_.document()) {
    if (project_.file().isCopy()) {
        say(tr("This is a copy. The original stays as it is."));
    } else {
        followSet();
    }
    if (project_.offersDraft()) {
        offerDraft();
    }
}

void Controller::closeDialog() {
    dialog_.reset();
    guard_ = {};
    trial_.reset();
    asksToQuit_ = false;
    // Only an explicit answer may throw work away.
    if (project_.offersDraft()) {
        project_.restoreDraft();
    }
}

void Controller::perform(Action action) {
    toolbox_.release();
    context_->sound(gui::Feedback::moved);
    switch (action) {
    case Action::leave:
        return leaveBy([this] { context_->screens.pop(); });
    case Action::details:
        keepDraft();
        return context_->screens.push(detailsScreen(*context_, project_));
    case Action::check:
        return startCheck();
    case Action::play:
        return play();
    case Action::save:
        save();
        return;
    case Action::brush:
    case Action::rectangle:
    case Action::eraser:
    case Action::picker:
        return toolbox_.choose(toolOf(action).value());
    case Action::mirror:
        return toolbox_.toggleMirror();
    case Action::undo:
        return document().undo();
    case Action::redo:
        return document().redo();
    case Action::previousLevel:
        return document().select(document().levelIndex() - 1);
    case Action::nextLevel:
        return document().select(document().levelIndex() + 1);
    case Action::addLevel:
        return document().addLevel();
    case Action::duplicateLevel:
        return document().duplicateLevel();
    case Action::moveEarlier:
        return document().moveLevel(-1);
    case Action::moveLater:
        return document().moveLevel(1);
    case Action::deleteLevel:
        document().deleteLevel();
        return say(tr("Level deleted. Ctrl+Z brings it back."));
    case Action::shiftLeft:
        return shift({-1, 0});
    case Action::shiftUp:
        return shift({0, -1});
    case Action::shiftDown:
        return shift({0, 1});
    case Action::shiftRight:
        return shift({1, 0});
    }
}

void Controller::requestQuit() {
    toolbox_.release();
    trial_.reset();
    if (std::exchange(asksToQuit_, true)) {
        context_->screens.quit();
    } else {
        leaveBy([this] { context_->screens.quit(); });
    }
}

void Controller::say(Text message) {
    message_ = std::move(message);
    messageRevision_ = document().revision();
}

void Controller::keepDraft() {
    Problems problems;
    project_.keepDraft(problems);
    context_->notices.add(problems);
    sinceDraft_ = 0;
}

bool Controller::advance(double seconds) {
    sinceDraft_ += seconds;
    if (sinceDraft_ >= kDraftSeconds) {
        keepDraft();
    }
    if (messageRevision_ != document().revision()) {
        message_ = {};
    }
    const bool wasGuarded = guard_.isUp();
    guard_.advance(seconds);
    if (!trial_) {
        return wasGuarded;
    }
    continueCheck();
    return true;
}

bool Controller::save() {
    Problems problems;
    const bool saved = project_.save(problems);
    context_->notices.add(problems);
    if (saved) {
        say(tr("Saved as {file}", asUtf8(project_.file().path().string())));
        followSet();
    }
    return saved;
}

void Controller::followSet() {
    storage::Records& records = context_->records;
    const storage::NamedSet named{project_.file().path().string(), document().set()};
    // Medals that are known only by their places must find their levels before those can be moved.
    if (records.sets().find(records.sets().idOf(named)) != nullptr) {
        records.enrol(named);
    }
    records.follow(named);
    context_->keepRecords();
    context_->writer.start();
}

void Controller::play() {
    if (document().level().requiredCount() == 0) {
        startCheck();
        return;
    }
    keepDraft();
    context_->screens.push(testPlayScreen(*context_, document()));
}

void Controller::shift(Cell step) {
    document().replaceLevel(shifted(document().level(), step));
}

void Controller::leaveBy(const std::function<void()>& leave) {
    if (!document().isModified()) {
        leave();
        return;
    }
    const auto saveAndLeave = [this, leave] {
        if (save()) {
            leave();
        }
    };
    const auto discardAndLeave = [this, leave] {
        project_.discardDraft();
        leave();
    };
    dialog_ = gui::Dialog(tr("Save changes?"), {document().set().title},
                          {answer(tr("Save and leave"), saveAndLeave),
                           answer(tr("Leave without saving"), discardAndLeave), answer(tr("Keep editing"))});
}

void Controller::offerDraft() {
    const auto discard = [this] {
        project_.discardDraft();
        closeDialog();
    };
    dialog_ = gui::Dialog(tr("Unsaved work"),
                          {document().set().title, tr("The editor closed before this was saved.")},
                          {answer(tr("Restore it")), {.label = tr("Throw it away"), .activate = discard}});
}

void Controller::startCheck() {
    if (document().level().requiredCount() == 0) {
        dialog_ = gui::Dialog(tr("Level check"),
                              {tr("There is nothing to break yet."), tr("Paint a brick that is not a wall.")},
                              {answer(tr("Close"))});
    } else {
        trial_.emplace(document().level());
        continueCheck();
    }
}

void Controller::continueCheck() {
    Trial& trial = trial_.value();
    trial.advance(kTrialTicksAFrame);
    if (trial.isOver()) {
        showCheckResult(trial);
        guard_.raise();
        trial_.reset();
        return;
    }
    dialog_ = gui::Dialog(
        tr("Checking…"),
        {tr("The computer plays game {number} of {total}", trial.seconds().size() + 1, Trial::kGames)},
        {answer(tr("Cancel"))});
}

void Controller::showCheckResult(const Trial& trial) {
    std::vector<Text> lines;
    std::vector<gui::MenuItem> items{answer(tr("Close"))};
    if (trial.gaveUp()) {
        lines = {tr("The computer gave up after {time}", clockTime(Trial::kGiveUpSeconds))};
    } else {
        lines = {tr("The computer took {time}", clockTime(trial.typicalSeconds())),
                 tr("Its {games} games took from {shortest} to {longest}.", Trial::kGames,
                    clockTime(trial.seconds().front()), clockTime(trial.seconds().back())),
                 tr("Gold is now at {time}.", clockTime(secondsFor(game::Medal::gold, document().level())))};
        game::Level timed = document().level();
        timed.goldSeconds = trial.proposedGoldSeconds();
        items.insert(items.begin(), answer(tr("Set gold to {time}", clockTime(*timed.goldSeconds)),
                                           [this, timed] { document().replaceLevel(timed); }));
    }
    if (Text warning = warningFor(document().level()); !warning.empty()) {
        lines.insert(lines.begin(), std::move(warning));
    }
    dialog_ = gui::Dialog(tr("Level check"), std::move(lines), std::move(items));
}

gui::MenuItem Controller::answer(Text label, std::function<void()> act) {
    return {.label = std::move(label), .activate = [this, act = std::move(act)] {
                closeDialog();
                if (act) {
                    act();
                }
            }};
}

} // namespace minipong::editor
