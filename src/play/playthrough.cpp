#include "minipong/play/playthrough.hpp"

#include "minipong/base/text.hpp"
#include "minipong/game/retune.hpp"
#include "minipong/game/serve.hpp"

#include <utility>

namespace minipong::play {
namespace {

constexpr double kAutosaveSeconds = 3;
constexpr double kRewindSpeed = 1.5;

bool has(const game::Events& events, game::EventKind kind) {
    return std::ranges::count(events, kind, &game::Event::kind) > 0;
}

/// A saved game that plays no levels has none, and may need some when its rules change.
storage::GameInfo withLevels(storage::GameInfo info, const storage::SharedSet& otherwise) {
    if (info.levels->set.levels.empty()) {
        info.levels = otherwise;
    }
    return info;
}

/// The computer goes on with a copy of a person's game, and leaves theirs as it is.
std::optional<storage::SaveSlot> slotFor(storage::ResumedGame& resumed, bool autoplay) {
    const storage::PlayedBy playedBy = resumed.saved.info.log.playedBy;
    return autoplay && playedBy == storage::PlayedBy::person ? std::nullopt
                                                             : std::optional(std::move(resumed.slot));
}

} // namespace

Playthrough::Playthrough(app::Context& context, const app::GameChoice& choice, storage::RuleSource rules)
    : context_(&context), info_{choice.levels, choice.span, std::move(rules)},
      game_(app::createWorld(choice, info_.source.wanted, context.nextSeed())),
      rules_(context.configuration, context.notices, info_.source),
      scorekeeper_(context.records, info_, world(), standing().againstScore.has_value()),
      store_(context, std::nullopt) {
    if (playsLevels(world().rules)) {
        context.records.follow(*info_.levels);
    }
}

Playthrough::Playthrough(app::Context& context, storage::ResumedGame resumed)
    : context_(&context), info_(withLevels(resumed.saved.info, context.levels)),
      game_(timeline::Timeline(std::move(resumed.saved.world), std::move(resumed.recording))),
      rules_(context.configuration, context.notices, info_.source),
      scorekeeper_(context.records, info_, world(), standing().againstScore.has_value()),
      store_(context, slotFor(resumed, context.autoplay)) {
    if (context.autoplay && info_.log.playedBy == storage::PlayedBy::person) {
        info_.log.playedBy = storage::PlayedBy::computer;
    }
    if (!rules_.missedEdits().empty() && (isFresh() || context.autoplay)) {
        settleMissedEdits(isFresh());
    }
}

storage::Standing Playthrough::standing() const {
    if (world().paddles.empty()) {
        return {};
    }
    storage::PlayLog goingOn = info_.log;
    goingOn.notePlay(world(), conditions());
    return {goingOn.againstScore(), playsLevels(world().rules) && !goingOn.againstLevel(world().levelIndex)};
}

const game::Events& Playthrough::advance(double seconds, const RunningGame::InputSource& inputFor) {
    isKept_ = false;
    // Balls that fly by themselves are nobody's doing, until somebody adds or removes one.
    bool isPlayed = !awaitsServe(world()) && !world().paddles.empty();
    const game::Events& events = game_.advance(seconds * conditions().speed, [&](const game::World& before) {
        const game::Input input = inputFor(before);
        isPlayed = isPlayed || (before.paddles.empty() && input.ballChange != 0);
        return input;
    });
    if (isPlayed || has(events, game::EventKind::served)) {
        info_.log.notePlay(world(), conditions());
    }
    if (has(events, game::EventKind::levelCleared)) {
        scorekeeper_.noteLevel(info_, world());
    }
    sinceSave_ = context_->writer.isBusy() ? 0 : sinceSave_ + seconds;
    if (sinceSave_ >= kAutosaveSeconds) {
        save();
    }
    return events;
}

bool Playthrough::rewind(double seconds) {
    const auto tally = [this] { return std::pair(world().score, world().lives); };
    const auto before = tally();
    const bool wasWaiting = awaitsServe(world());
    scorekeeper_.noteScore(info_, world());
    if (!game_.rewind(seconds * kRewindSpeed)) {
        return false;
    }
    isKept_ = false;
    // Taking back only the wait for a serve gains nothing.
    if (!wasWaiting || !awaitsServe(world()) || tally() != before) {
        info_.log.noteRewind(world());
    }
    return true;
}

void Playthrough::followSettings() {
    // What has been earned so far counts as it was earned.
    scorekeeper_.noteScore(info_, world());
    rules_.follow();
    adoptRules();
}

void Playthrough::settleMissedEdits(bool apply) {
    scorekeeper_.noteScore(info_, world());
    rules_.settleMissedEdits(apply);
    adoptRules();
}

void Playthrough::keep() {
    if (!std::exchange(isKept_, true)) {
        store_.keepReplay(replay(), !isFresh());
    }
    // Even if nothing has changed here, another copy may have gone on with the save meanwhile.
    save();
}

storage::PlayConditions Playthrough::conditions() const {
    return {context_->configuration.of(world().rules.mode).gameSpeed, context_->autoplay};
}

bool Playthrough::isFresh() const {
    return info_.log.playedBy == storage::PlayedBy::nobody && awaitsServe(world());
}

void Playthrough::adoptRules() {
    const game::Rules wantedBefore = std::exchange(info_.source, rules_.source()).wanted;
    const game::Rules& wanted = info_.source.wanted;
    if (isFresh() && wanted != world().baseRules) {
        // Starting anew leaves no trace of the old rules, such as their starting score.
        game_ = RunningGame(app::createWorld({wanted.mode, info_.levels, info_.span}, wanted, world().seed));
        scorekeeper_ = Scorekeeper(context_->records, info_, world(), standing().againstScore.has_value());
        store_.restart();
        isKept_ = false;
    } else if (world().outcome == game::Outcome::playing &&
               inMidGame(wanted, world().baseRules) != world().baseRules) {
        const game::Rules old = world().baseRules;
        game_.changeRules(wanted);
        info_.log.noteRetune(old, world());
        isKept_ = false;
    }
    tellOfWaitingRules(wantedBefore);
}

void Playthrough::tellOfWaitingRules(const game::Rules& wantedBefore) const {
    const game::Rules& wanted = info_.source.wanted;
    if (wanted == wantedBefore || world().outcome != game::Outcome::playing) {
        return;
    }
    Problems problems;
    for (const settings::RuleEdit& waiting : settings::editsBetween(world().baseRules, wanted)) {
        problems.warn(fmt::format(text::kWaitsForRestart, waiting.path));
    }
    context_->notices.add(problems);
}

void Playthrough::save() {
    sinceSave_ = 0;
    scorekeeper_.noteScore(info_, world());
    context_->keepRecords();
    store_.save(info_, game_.timeline());
}

} // namespace minipong::play
