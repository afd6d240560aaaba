#pragma once

#include "minipong/app/configuration.hpp"
#include "minipong/settings/rule_edits.hpp"

namespace minipong::play {

/// Keeps a game's rules in step with the settings: it takes on the keys that change, and only those.
class RuleFollower {
public:
    RuleFollower(app::Configuration& configuration, app::Notices& notices, storage::RuleSource source);

    const storage::RuleSource& source() const { return source_; }

    /// What edits of the settings file, made while the game lay saved, would change in it. Until they are
    /// settled, nothing else is followed.
    const std::vector<settings::RuleEdit>& missedEdits() const { return missed_; }
    const game::Rules& rulesWithMissedEdits() const { return proposed_; }
    void settleMissedEdits(bool apply);

    /// Call when the settings may have changed.
    void follow();

    /// For a choice in the options, which holds for the game even if the settings had that value already.
    /// `value` is JSON text.
    void choose(const std::string& path, const std::string& value);

    /// For a game that takes this one's place: the settings as they are now, with this game's difficulty and
    /// opponent. If it came from another settings file, all its rules stay.
    storage::RuleSource sourceForRestart() const;

private:
    void findMissedEdits(const storage::RuleSource& now);
    game::Rules edited(const game::Rules& before, const game::Rules& after);

    app::Configuration* configuration_;
    app::Notices* notices_;
    storage::RuleSource source_;
    game::Rules seen_; ///< What the settings gave at the last look.
    int revisionSeen_;
    bool sawBrokenFile_ = false; ///< The game came back to it, so `seen_` has defaults in it.
    std::vector<settings::RuleEdit> missed_;
    game::Rules proposed_;
};

} // namespace minipong::play
