#pragma once

#include "minipong/game/modifiers.hpp"
#include "minipong/game/tick.hpp"

#include <vector>

namespace minipong::game {

/// One player's timed pickups.
class ActiveEffects {
public:
    struct Effect {
        Pickup pickup;
        Tick ticksLeft;
    };

    /// In the order of the pickups.
    const std::vector<Effect>& running() const { return running_; }
    /// What they add up to.
    const Modifiers& modifiers() const { return modifiers_; }

    Tick ticksLeft(Pickup pickup) const;
    /// Zero ticks end it.
    void set(Pickup pickup, Tick ticks);
    /// Takes one tick off each.
    void runDown();

private:
    void dropEnded();

    std::vector<Effect> running_;
    Modifiers modifiers_;
};

} // namespace minipong::game
