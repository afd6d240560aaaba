#pragma once

#include "minipong/app/configuration.hpp"
#include "minipong/data/rule_edits.hpp"

namespace minipong::app {

/// Keeps a game's rules in step with the settings: it takes on the keys that change, and only those.
class RuleFollower {
public:
    RuleFollower(Configuration& configuration, Notices& notices, storage::RuleSource source);

    const storage::RuleSource& source() const { return source_; }

    /// What edits of the settings file, made while the game lay saved, would change in it. Until they are
    /// settled, nothing else is followed.
    const std::vector<data::RuleEdit>& missedEdits() const { return missed_; }
    const game::Rules& rulesWithMissedEdits() const { return proposed_; }
    void settleMissedEdits(bool apply);

    /// Call when the settings may have changed.
    void follow();

private:
    void findMissedEdits(const storage::RuleSource& now);
    game::Rules edited(const game::Rules& before, const game::Rules& after);

    Configuration* configuration_;
    Notices* notices_;
    storage::RuleSource source_;
    game::Rules seen_; ///< What the settings gave at the last look.
    int revisionSeen_;
    std::vector<data::RuleEdit> missed_;
    game::Rules proposed_;
};

} // namespace minipong::app
