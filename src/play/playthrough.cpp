#include "minipong/play/playthrough.hpp"

#include "minipong/base/text.hpp"
#include "minipong/game/retune.hpp"
#include "minipong/game/serve.hpp"

#include <utility>

namespace minipong::play {
namespace {

constexpr double kAutosaveSeconds = 3;
constexpr double kRewindSpeed = 1.5;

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

Playthrough::Playthrough(app::Context& context, const app::GameChoice& choice, storage::RuleSource rules,
                         Occasion occasion)
    : context_(&context), info_{choice.levels, choice.span, std::move(rules), {}, storage::timeNow()},
      occasion_(occasion), timeline_(app::createWorld(choice, info_.source.wanted, context.nextSeed())),
      loop_(GameLoop::arriving()), rules_(context.configuration, context.notices, info_.source),
      scorekeeper_(context.records, info_, world(), standing().againstScore.has_value()),
      store_(context, std::nullopt) {
    if (playsLevels(world().rules) && occasion == Occasion::real) {
        context.records.follow(info_.levels->whole());
    }
}

Playthrough::Playthrough(app::Context& context, storage::ResumedGame resumed)
    : context_(&context), info_(withLevels(resumed.saved.info, context.levels)),
      timeline_(std::move(resumed.saved.world), std::move(resumed.recording)),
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

storage::TopTen Playthrough::topTen() {
    const std::optional<storage::Category> category = scorekeeper_.categoryFor(info_, world());
    return category ? context_->records.of(*category).topTen : storage::TopTen();
}

storage::Standing Playthrough::standing() const {
    if (world().rules.mode->best == game::Best::nothing || occasion_ == Occasion::practice) {
        return {};
    }
    storage::PlayLog goingOn = info_.log;
    goingOn.notePlay(world(), conditions());
    return {goingOn.againstScore(), playsLevels(world().rules) && !goingOn.againstLevel(world().levelIndex)};
}

const game::Events& Playthrough::advance(double seconds, const InputSource& inputFor) {
    isKept_ = false;
    // Balls that fly by themselves are nobody's doing, until somebody adds or removes one.
    bool isPlayed = !awaitsServe(world()) && world().rules.mode->hasPlayers();
    const game::Events& events =
        loop_.advance(world(), seconds, conditions().speed, [&](game::Events& happened) {
            const game::Input input = inputFor(world());
            isPlayed = isPlayed || (world().rules.mode->addsBalls && input.ballChange != 0);
            timeline_.step(input, happened);
        });
    if (isPlayed || has(events, game::EventKind::served)) {
        info_.log.notePlay(world(), conditions());
    }
    if (has(events, game::EventKind::levelCleared) && occasion_ != Occasion::practice) {
        scorekeeper_.noteLevel(info_, world());
    }
    sinceSave_ = context_->writer.isBusy() ? 0 : sinceSave_ + seconds;
    if (sinceSave_ >= kAutosaveSeconds) {
        save();
    }
    return events;
}

game::Events Playthrough::choose(game::Choice choice) {
    game::Events events;
    timeline_.step({.choice = choice}, events);
    isKept_ = false;
    save();
    return events;
}

bool Playthrough::rewind(double seconds) {
    const auto tally = [this] {
        std::vector<std::int64_t> counts = scoresOf(world());
        for (const game::Player& player : world().players) {
            counts.push_back(player.lives);
        }
        return counts;
    };
    const auto before = tally();
    const bool wasWaiting = awaitsServe(world());
    noteScore();
    if (!loop_.rewind(world(), seconds * kRewindSpeed,
                      [this](game::Tick ticks) { return timeline_.rewind(ticks); })) {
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
    noteScore();
    rules_.follow();
    adoptRules();
}

void Playthrough::settleMissedEdits(bool apply) {
    noteScore();
    rules_.settleMissedEdits(apply);
    adoptRules();
}

void Playthrough::keep() {
    if (!std::exchange(isKept_, true) && occasion_ == Occasion::real) {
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
        timeline_ = timeline::Timeline(
            app::createWorld({wanted.mode, info_.levels, info_.span}, wanted, world().seed));
        loop_ = GameLoop::arriving();
        scorekeeper_ = Scorekeeper(context_->records, info_, world(), standing().againstScore.has_value());
        store_.restart();
        isKept_ = false;
    } else if (world().outcome == game::Outcome::playing &&
               inMidGame(wanted, world().baseRules) != world().baseRules) {
        const game::Rules old = world().baseRules;
        timeline_.changeRules(wanted);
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
        problems.warn(
            tr("{key} cannot change in mid-game; Restart in the pause menu applies it", waiting.path));
    }
    context_->notices.add(problems);
}

void Playthrough::noteScore() {
    if (occasion_ == Occasion::real) {
        scorekeeper_.noteScore(info_, world());
    }
}

void Playthrough::save() {
    sinceSave_ = 0;
    noteScore();
    context_->keepRecords();
    if (occasion_ == Occasion::real) {
        store_.save(info_, timeline_);
    } else {
        context_->writer.start();
    }
}

} // namespace minipong::play
