#include "minipong/play/rule_follower.hpp"

#include "minipong/settings/declaration.hpp"

#include <utility>

namespace minipong::play {

RuleFollower::RuleFollower(app::Configuration& configuration, app::Notices& notices,
                           storage::RuleSource source)
    : configuration_(&configuration), notices_(&notices), source_(std::move(source)),
      seen_(configuration.of(source_.wanted.mode).rules), revisionSeen_(configuration.revision()) {
    const storage::RuleSource now = configuration.ruleSource(source_.wanted.mode);
    sawBrokenFile_ = now.file == source_.file && configuration.fileHasErrors();
    findMissedEdits(now);
}

void RuleFollower::settleMissedEdits(bool apply) {
    if (apply) {
        source_.wanted = proposed_;
    }
    source_.fileRules = configuration_->ruleSource(source_.wanted.mode).fileRules;
    missed_.clear();
}

void RuleFollower::follow() {
    if (std::exchange(revisionSeen_, configuration_->revision()) == configuration_->revision()) {
        return;
    }
    const storage::RuleSource now = configuration_->ruleSource(source_.wanted.mode);
    const game::Rules before = std::exchange(seen_, now.wanted);
    if (!missed_.empty()) {
        findMissedEdits(now);
        return;
    }
    const bool isSound = now.file == source_.file && !configuration_->fileHasErrors();
    const bool wasMended = isSound && std::exchange(sawBrokenFile_, false);
    source_.wanted = wasMended ? edited(source_.fileRules, now.fileRules) : edited(before, seen_);
    if (isSound) {
        source_.fileRules = now.fileRules;
    }
}

void RuleFollower::choose(const std::string& path, const std::string& value) {
    settings::Settings settings{.rules = source_.wanted};
    settings::Declaration(settings).at(path).set(parseGameJson({"", value}));
    source_.wanted = settings.rules;
}

storage::RuleSource RuleFollower::sourceForRestart() const {
    storage::RuleSource now = configuration_->ruleSource(source_.wanted.mode);
    if (now.file != source_.file) {
        return source_;
    }
    now.wanted.difficulty = source_.wanted.difficulty;
    now.wanted.opponent = source_.wanted.opponent;
    return now;
}

void RuleFollower::findMissedEdits(const storage::RuleSource& now) {
    // Another file is no edit of this game's, and a broken one does not say what the player wants.
    if (now.file != source_.file || configuration_->fileHasErrors()) {
        return;
    }
    proposed_ = edited(source_.fileRules, now.fileRules);
    missed_ = settings::editsBetween(source_.wanted, proposed_);
    if (missed_.empty()) {
        source_.fileRules = now.fileRules;
    }
}

/// The game's rules, with the settings' present values for the keys in which `before` and `after` differ.
game::Rules RuleFollower::edited(const game::Rules& before, const game::Rules& after) {
    if (source_.wanted == before && seen_ == after) {
        return after;
    }
    Problems problems;
    game::Rules rules =
        settings::withEdits(source_.wanted, settings::editsBetween(before, after), seen_, problems);
    notices_->add(problems);
    return rules;
}

} // namespace minipong::play
