#pragma once

#include "minipong/timeline/recording.hpp"
#include "minipong/timeline/snapshots.hpp"

namespace minipong::timeline {

inline constexpr double kRewindSeconds = 10;

/// A game that is being played. All that happens to its world goes through here, so that it is always
/// recorded and can be taken back.
class Timeline {
public:
    explicit Timeline(const game::World& start);

    /// Goes on with a game that `past` has led to.
    Timeline(game::World present, Recording past);

    const game::World& world() const { return world_; }

    const Recording& past() const { return recording_; }

    /// The same, with a hash and a keyframe for its very end.
    Recording recording() const;

    /// What has been added or rewritten since the last call.
    Segment takeChanges();

    void step(const game::Input& input, game::Events& events);
    void changeRules(const game::Rules& rules);

    /// Goes back by `ticks`, or as far as it can. What lay ahead is forgotten, but rules stay as they were
    /// last set. Returns false if it could not go back at all.
    bool rewind(Tick ticks);

    std::size_t rewindBytes() const { return snapshots_.bytes(); }

private:
    void offerKeyframe();

    game::World world_;
    Recording recording_;
    Snapshots snapshots_;
    Tick earliest_ = 0; ///< Rewinding ends here.
    Tick changedFrom_ = 0;
};

} // namespace minipong::timeline
