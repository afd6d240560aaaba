#pragma once

#include "minipong/game/world.hpp"

#include <deque>

namespace minipong::timeline {

/// The memory that a copy takes.
std::size_t bytesOf(const game::State& state);

/// Copies of a game's state at some of its ticks, to go back to. They stay within a fixed amount of memory:
/// as the state or the span grows, they lie further apart.
class Snapshots {
public:
    static constexpr std::size_t kMaxBytes = std::size_t{48} << 20U;

    /// They are taken at least `minSeconds` apart, and so that `spanSeconds` of them fit.
    Snapshots(double minSeconds, double spanSeconds) : minSeconds_(minSeconds), spanSeconds_(spanSeconds) {}

    /// Takes a copy if one is due.
    void offer(const game::World& world);

    /// The last one up to `tick`, or else the first; null if there is none.
    const game::State* nearestBefore(game::Tick tick) const;

    void dropAfter(game::Tick tick);
    std::size_t bytes() const;

private:
    double minSeconds_;
    double spanSeconds_;
    std::deque<game::State> states_;
};

} // namespace minipong::timeline
