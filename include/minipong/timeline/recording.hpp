#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

namespace minipong::timeline {

using game::Tick;

/// Goes up with every change that makes the same input give another game, which the golden hashes show.
inline constexpr int kSimulationVersion = 3;

/// A recording has a hash for every so many seconds of game time.
inline constexpr double kHashSeconds = 2;
/// And a keyframe for so many, unless the state is large.
inline constexpr double kKeyframeSeconds = 10;

/// Something that holds from a tick on.
template <typename Value>
struct At {
    Tick tick = 0;
    Value value{};
};

/// What was done to a game over some span of it. Each list is in the order of its ticks.
struct Segment {
    Tick from = 0;
    Tick end = 0;
    std::vector<At<game::Input>> inputs{};      ///< For the step that leaves that tick, and those after it.
    std::vector<At<game::Rules>> ruleChanges{}; ///< The base rules that the world took on at that tick.
    std::vector<At<std::uint64_t>> hashes{};    ///< Of the world on reaching that tick.
    std::vector<game::State> keyframes{};       ///< Of the world about to leave its tick.
};

/// A game as its start and all that was done to it.
struct Recording : Segment {
    game::World start{};
    /// Up to here another version of the simulation played it, so the inputs may no longer lead to the
    /// keyframes.
    Tick foreignUntil = -1;

    Recording() = default;
    explicit Recording(game::World world);

    /// The base rules for the step that leaves `tick`.
    const game::Rules& rulesAt(Tick tick) const;

    /// The input for that step.
    game::Input inputAt(Tick tick) const;

    /// Puts the rules in force that were changed at the world's tick.
    void retuneAsRecorded(game::World& world) const;

    /// False if a hash was taken at the world's tick, and the world has another.
    bool agreesWith(const game::World& world) const;

    /// Adds a keyframe at the end, in place of any that is there.
    void setKeyframe(const game::State& state);

    /// Ends it at `tick`, with the world about to leave that.
    void cutAt(Tick tick);

    Segment since(Tick tick) const;

    /// Puts `passage` in place of all from its first tick on.
    void splice(Segment segment);
};

} // namespace minipong::timeline
