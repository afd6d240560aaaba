#pragma once

#include "minipong/game/world.hpp"

#include <deque>

namespace minipong::timeline {

/// Copies of a world at some of its ticks, to go back to. They stay within a fixed amount of memory: as
/// the world or the span grows, they lie further apart.
class Snapshots {
public:
    static constexpr std::size_t kMaxBytes = std::size_t{48} << 20U;

    /// They are taken at least `minSeconds` apart, and so that `spanSeconds` of them fit.
    Snapshots(double minSeconds, double spanSeconds) : minSeconds_(minSeconds), spanSeconds_(spanSeconds) {}

    /// Takes a copy if one is due.
    void offer(const game::World& world);

    /// The tick of the last one up to `tick`, or else of the first. There must be one.
    game::Tick nearestBefore(game::Tick tick) const { return lastUpTo(tick).tick; }

    /// Sets a world of the same game back, or forward, to that one.
    void restore(game::World& world, game::Tick tick) const;

    void dropAfter(game::Tick tick);
    std::size_t bytes() const;

private:
    const game::World& lastUpTo(game::Tick tick) const;

    double minSeconds_;
    double spanSeconds_;
    std::deque<game::World> worlds_; ///< Without their levels and what is derived.
};

} // namespace minipong::timeline
