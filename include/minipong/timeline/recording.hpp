#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

namespace minipong::timeline {

using game::Tick;

/// Goes up with every change that makes the same input give another game, which the golden hashes show.
inline constexpr int kSimulationVersion = 1;

/// A recording has a hash for every so many seconds of game time.
inline constexpr double kHashSeconds = 2;

/// Something that holds from a tick on.
template <typename Value>
struct At {
    Tick tick = 0;
    Value value{};
};

/// A game as its start and all that was done to it. Each list is in the order of its ticks.
struct Recording {
    game::World start{};
    Tick end = 0;
    std::vector<At<game::Input>> inputs{};      ///< For the step that leaves that tick, and those after it.
    std::vector<At<game::Rules>> ruleChanges{}; ///< Just before the step that leaves that tick.
    std::vector<At<std::uint64_t>> hashes{};    ///< Of the world on reaching that tick.

    /// Puts the rules in force that were changed at the world's tick.
    void retuneAsRecorded(game::World& world) const;

    /// Does to the world what was done at its tick.
    void stepAsRecorded(game::World& world, game::Events& events) const;

    /// False if a hash was taken at the world's tick, and the world has another.
    bool agreesWith(const game::World& world) const;

    /// Forgets all that was done from `tick` on.
    void cutAt(Tick tick);
};

} // namespace minipong::timeline
