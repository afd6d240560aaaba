#include "minipong/app/editor/workbench.hpp"

#include "minipong/app/editor/editor_screens.hpp"
#include "minipong/data/text.hpp"

#include <utility>

namespace minipong::app {
namespace {

namespace words = text::editor;
using Action = ui::EditorAction;

/// A few milliseconds of the computer's play.
constexpr int kTrialTicksAFrame = 8000;

} // namespace

Workbench::Workbench(Context& context, ui::Project project)
    : context_(&context), project_(std::move(project)), easel_(project_.document()) {
    if (project_.file().isCopy()) {
        say(words::kOpenedAsCopy);
    } else {
        followSet();
    }
    if (project_.offersDraft()) {
        offerDraft();
    }
}

void Workbench::closeDialog() {
    dialog_.reset();
    guard_ = {};
    trial_.reset();
    asksToQuit_ = false;
    // Only an explicit answer may throw work away.
    if (project_.offersDraft()) {
        project_.restoreDraft();
    }
}

void Workbench::perform(Action action) {
    easel_.release();
    context_->sound(ui::Feedback::moved);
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
        return easel_.choose(toolOf(action).value());
    case Action::mirror:
        return easel_.toggleMirror();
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
        return say(words::kLevelDeleted);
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

void Workbench::requestQuit() {
    easel_.release();
    trial_.reset();
    if (std::exchange(asksToQuit_, true)) {
        context_->screens.quit();
    } else {
        leaveBy([this] { context_->screens.quit(); });
    }
}

void Workbench::say(std::string message) {
    message_ = std::move(message);
    messageRevision_ = document().revision();
}

void Workbench::keepDraft() {
    data::Problems problems;
    project_.keepDraft(problems);
    context_->notices.add(problems);
    sinceDraft_ = 0;
}

bool Workbench::advance(double seconds) {
    sinceDraft_ += seconds;
    if (sinceDraft_ >= ui::kDraftSeconds) {
        keepDraft();
    }
    if (messageRevision_ != document().revision()) {
        message_.clear();
    }
    const bool wasGuarded = guard_.isUp();
    guard_.advance(seconds);
    if (!trial_) {
        return wasGuarded;
    }
    continueCheck();
    return true;
}

bool Workbench::save() {
    data::Problems problems;
    const bool saved = project_.save(problems);
    context_->notices.add(problems);
    if (saved) {
        say(fmt::format(words::kSavedAs, data::asUtf8(project_.file().path().string())));
        followSet();
    }
    return saved;
}

void Workbench::followSet() {
    storage::Records& records = context_->records;
    const NamedSet named{project_.file().path().string(), document().set()};
    // Medals that are known only by their places must find their levels before those can be moved.
    if (records.sets().find(records.sets().idOf(named)) != nullptr) {
        records.enrol(named);
    }
    records.follow(named);
    context_->keepRecords();
    context_->writer.start();
}

void Workbench::play() {
    if (document().level().requiredCount() == 0) {
        startCheck();
        return;
    }
    keepDraft();
    context_->screens.push(testPlayScreen(*context_, document()));
}

void Workbench::shift(ui::Cell step) {
    document().replaceLevel(shifted(document().level(), step));
}

void Workbench::leaveBy(const std::function<void()>& leave) {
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
    dialog_ = ui::makeDialog(words::kSaveFirst, {document().set().title},
                             {answer(words::kSaveAndLeave, saveAndLeave),
                              answer(words::kLeaveUnsaved, discardAndLeave), answer(words::kKeepEditing)});
}

void Workbench::offerDraft() {
    const auto discard = [this] {
        project_.discardDraft();
        closeDialog();
    };
    dialog_ = ui::makeDialog(words::kDraftFound, {document().set().title, words::kDraftExplained},
                             {answer(words::kRestore), {.label = words::kDiscard, .activate = discard}});
}

void Workbench::startCheck() {
    if (document().level().requiredCount() == 0) {
        dialog_ = ui::makeDialog(words::kCheckHeading, {words::kNothingToBreak, words::kPaintSomething},
                                 {answer(words::kClose)});
    } else {
        trial_.emplace(document().level());
        continueCheck();
    }
}

void Workbench::continueCheck() {
    trial_->advance(kTrialTicksAFrame);
    if (trial_->isOver()) {
        showCheckResult(*trial_);
        guard_.raise();
        trial_.reset();
        return;
    }
    dialog_ =
        ui::makeDialog(words::kChecking,
                       {fmt::format(words::kComputerPlays, trial_->seconds().size() + 1, ui::Trial::kGames)},
                       {answer(words::kCancel)});
}

void Workbench::showCheckResult(const ui::Trial& trial) {
    std::vector<std::string> lines;
    std::vector<ui::MenuItem> items{answer(words::kClose)};
    if (trial.gaveUp()) {
        lines = {fmt::format(words::kComputerGaveUp, text::clock(ui::Trial::kGiveUpSeconds))};
    } else {
        lines = {
            fmt::format(words::kComputerTook, text::clock(trial.typicalSeconds())),
            fmt::format(words::kComputerRange, ui::Trial::kGames, text::clock(trial.seconds().front()),
                        text::clock(trial.seconds().back())),
            fmt::format(words::kGoldIsNow, text::clock(secondsFor(game::Medal::gold, document().level())))};
        game::Level timed = document().level();
        timed.goldSeconds = trial.proposedGoldSeconds();
        items.insert(items.begin(), answer(fmt::format(words::kUseGoldTime, text::clock(*timed.goldSeconds)),
                                           [this, timed] { document().replaceLevel(timed); }));
    }
    if (std::string warning = ui::warningFor(document().level()); !warning.empty()) {
        lines.insert(lines.begin(), std::move(warning));
    }
    dialog_ = ui::makeDialog(words::kCheckHeading, std::move(lines), std::move(items));
}

ui::MenuItem Workbench::answer(std::string label, std::function<void()> act) {
    return {.label = std::move(label), .activate = [this, act = std::move(act)] {
                closeDialog();
                if (act) {
                    act();
                }
            }};
}

} // namespace minipong::app
