#pragma once

#include "minipong/timeline/recording.hpp"
#include "minipong/timeline/snapshots.hpp"

namespace minipong::timeline {

/// Plays a recording, and stops for good where the game departs from its hashes.
class Playback {
public:
    explicit Playback(Recording recording);

    const game::World& world() const { return world_; }
    const Recording& recording() const { return recording_; }

    bool isOver() const {
        return world_.tick >= divergedAt_.value_or(recording_.end) ||
               world_.outcome != game::Outcome::playing;
    }

    /// The tick of the first hash that did not match, or at which the game ended too early.
    std::optional<Tick> divergedAt() const { return divergedAt_; }

    /// Does nothing once it is over.
    void step(game::Events& events);

    void seek(Tick tick);

private:
    void arrive();

    Recording recording_;
    game::World world_;
    Snapshots keyframes_;
    std::optional<Tick> divergedAt_;
};

} // namespace minipong::timeline
