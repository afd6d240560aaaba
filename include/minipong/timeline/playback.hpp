#pragma once

#include "minipong/timeline/recording.hpp"
#include "minipong/timeline/snapshots.hpp"

#include <functional>

namespace minipong::timeline {

/// Plays a recording, and stops for good where the game departs from its hashes. What another version of the
/// simulation recorded is put right at each keyframe instead, and so still comes to the same end.
class Playback {
public:
    explicit Playback(Recording recording);

    const game::World& world() const { return world_; }
    const Recording& recording() const { return recording_; }

    bool isOver() const;

    /// The tick of the first hash that did not match, or at which the game ended too early.
    std::optional<Tick> divergedAt() const { return divergedAt_; }

    /// Does nothing once it is over.
    void step(game::Events& events);

    /// Says whether long work may go on.
    using HasTime = std::function<bool()>;

    /// Returns false if time ran out on the way; another call goes on from there.
    bool seek(Tick tick, const HasTime& hasTime = [] { return true; });

    /// While the game only waits for a serve: the tick at which that comes, or the recording ends.
    std::optional<Tick> endOfWait() const;

private:
    /// Checks the tick that the world has just reached, and gets it ready to leave.
    void arrive();
    void jumpTo(const game::State& state);

    Recording recording_;
    game::World world_;
    Snapshots seen_; ///< For seeking back where keyframes are far apart.
    std::optional<Tick> divergedAt_;
};

} // namespace minipong::timeline
