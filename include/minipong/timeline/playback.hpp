#pragma once

#include "minipong/timeline/recording.hpp"
#include "minipong/timeline/snapshots.hpp"

#include <functional>

namespace minipong::timeline {

/// Plays a recording, and stops for good where the game departs from its hashes.
class Playback {
public:
    explicit Playback(Recording recording);

    const game::World& world() const { return world_; }
    const Recording& recording() const { return recording_; }

    bool isOver() const { return hasEnded(world_); }

    /// The tick of the first hash that did not match, or at which the game ended too early.
    std::optional<Tick> divergedAt() const { return divergedAt_; }

    /// Does nothing once it is over.
    void step(game::Events& events);

    /// Says whether long work may go on.
    using HasTime = std::function<bool()>;

    /// Returns false if time ran out on the way; another call goes on from there.
    bool seek(
        Tick tick, const HasTime& hasTime = [] { return true; });

    /// Plays ahead unseen and leaves keyframes, so that later seeks are short. Returns false once it has
    /// reached the end.
    bool scout(const HasTime& hasTime);

private:
    bool hasEnded(const game::World& world) const;
    void arrive(game::World& world);

    Recording recording_;
    game::World world_;
    std::optional<game::World> scout_;
    Snapshots keyframes_;
    std::optional<Tick> divergedAt_;
};

} // namespace minipong::timeline
