#include "minipong/app/playthrough.hpp"

#include "minipong/app/results.hpp"
#include "minipong/game/serve.hpp"

#include <utility>

namespace minipong::app {
namespace {

constexpr double kAutosaveSeconds = 3;
constexpr double kRewindSpeed = 1.5;

GameChoice choiceOf(const storage::SavedGame& saved, const SharedSet& otherwise) {
    const bool hasLevels = playsLevels(saved.world.rules);
    return {saved.world.rules.mode,
            hasLevels ? std::make_shared<const NamedSet>(NamedSet{saved.board.levelSet, saved.past.set})
                      : otherwise,
            hasLevels ? game::LevelSpan{saved.past.recording.start.levelIndex, saved.world.lastLevel}
                      : game::LevelSpan{}};
}

void writeReplayTo(const data::Path& file, const std::string& bytes, data::Problems& problems) {
    try {
        data::writeFileSafely(file, bytes);
    } catch (const data::FileError& error) {
        problems.warn(error.what());
    }
}

std::string slotFor(const Context& context, const GameChoice& choice) {
    const bool oneLevel = choice.span.first == choice.span.last && choice.levels->set.levels.size() > 1;
    const std::string kind = context.configuration.flavour() + (oneLevel ? "/one level" : "") +
                             (context.autoplay ? "/autoplay" : "");
    return storage::slotFor(choice.mode, choice.levels->id, kind);
}

} // namespace

std::optional<storage::SavedGame> gameReplacedBy(Context& context, const GameChoice& choice) {
    constexpr double kWorthKeepingSeconds = 30;
    if (choice.mode != game::Mode::breakout || context.autoplay || !context.dataFolder) {
        return std::nullopt;
    }
    data::Problems problems;
    std::optional<storage::SavedGame> saved =
        storage::Saves(*context.dataFolder).load(slotFor(context, choice), problems);
    context.notices.add(problems);
    const bool pastFirstLevel = saved && saved->world.levelIndex > choice.span.first;
    const bool tookAWhile =
        saved && saved->world.secondsOf(saved->world.progress.clock) > kWorthKeepingSeconds;
    return pastFirstLevel || tookAWhile ? std::move(saved) : std::nullopt;
}

Playthrough::Playthrough(Context& context, GameChoice choice)
    : context_(&context), choice_(std::move(choice)),
      game_(createWorld(choice_, context.settings().rules, context.nextSeed())),
      rulesSeen_(context.settings().rules), slot_(slotFor(context, choice_)), board_(boardNow()),
      autoplayed_(context.autoplay), hasBegun_(!awaitsServe(world())),
      bestBefore_(context.records.of(board_).bestScore) {}

Playthrough::Playthrough(Context& context, storage::SavedGame saved)
    : context_(&context), choice_(choiceOf(saved, context.levels)),
      game_(timeline::Timeline(std::move(saved.world), std::move(saved.past.recording))),
      rulesSeen_(context.settings().rules), slot_(saved.slot), board_(saved.board),
      autoplayed_(saved.autoplayed || context.autoplay), bestBefore_(context.records.of(board_).bestScore) {}

storage::Replay Playthrough::replay() const {
    return storage::replayOf(game_.recording(), choice_.levels->set);
}

bool Playthrough::isNewBest() const {
    return !autoplayed_ && board_.standard && resultOf(world()).bestScore > bestBefore_;
}

const game::Events& Playthrough::advance(double seconds, const RunningGame::InputSource& inputFor) {
    isKept_ = false;
    const double speed = context_->settings().gameSpeed;
    board_.standard = board_.standard && speed >= 1;
    const game::Events& events = game_.advance(seconds * speed, inputFor);
    hasBegun_ = hasBegun_ || !awaitsServe(world()) || world().progress.cleared;

    sinceSave_ = context_->writer.isBusy() ? 0 : sinceSave_ + seconds;
    if (sinceSave_ >= kAutosaveSeconds) {
        keep();
    }
    return events;
}

bool Playthrough::rewind(double seconds) {
    isKept_ = false;
    const bool wentBack = game_.rewind(seconds * kRewindSpeed);
    board_.standard = board_.standard && !wentBack;
    return wentBack;
}

void Playthrough::followSettings() {
    const game::Rules& rules = context_->settings().rules;
    if (rules == rulesSeen_ || world().outcome != game::Outcome::playing) {
        return;
    }
    isKept_ = false;
    rulesSeen_ = rules;
    game_.changeRules(rules);
    const storage::Board board = boardNow();
    if (hasBegun_) {
        board_.standard = board_.standard && board == board_;
    } else {
        board_ = board;
        bestBefore_ = context_->records.of(board_).bestScore;
    }
}

void Playthrough::keep() {
    sinceSave_ = 0;
    context_->writer.wait();
    if (std::exchange(isKept_, true) && context_->writer.wentWell()) {
        return;
    }
    const bool isOver = world().outcome != game::Outcome::playing;
    if (hasBegun_ && !autoplayed_ && !world().paddles.empty()) {
        context_->records.note(board_, resultOf(world()));
    }
    context_->writer.start([saved = storage::SavedGame{slot_, world(), replay(), board_, autoplayed_}, isOver,
                            hasBegun = hasBegun_, records = context_->records.takeUnsaved(),
                            folder = context_->dataFolder,
                            recordFile = context_->recordFile](data::Problems& problems) mutable {
        std::error_code unreadable;
        if (!recordFile.empty() && (hasBegun || !exists(recordFile, unreadable))) {
            writeReplayTo(recordFile, writeReplay(saved.past, saved.world.levelIndex), problems);
        }
        if (!folder) {
            return;
        }
        if (records) {
            records->save(problems);
        }
        const storage::Saves saves(*folder);
        if (isOver) {
            saves.remove(saved.slot, problems);
        } else if (hasBegun || std::ranges::count(saves.slots(), saved.slot) == 0) {
            saves.save(saved, problems);
        }
        if (hasBegun) {
            keepLastReplay(*folder, saved.past, saved.world.levelIndex, problems);
        }
    });
}

storage::Board Playthrough::boardNow() const {
    return storage::boardFor(context_->settings(), choice_.levels->id);
}

} // namespace minipong::app
