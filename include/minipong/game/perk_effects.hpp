#pragma once

#include "minipong/game/world.hpp"

namespace minipong::game {

/// One rule of a perk, acting once.
struct Firing {
    const PerkRule* rule = nullptr;
    int level = 1;
    Vec2 position{};
    Origin origin{};
    int seat = 0;
    int ball = kNoBall; ///< The one that set it off, if any did.

    double amount() const { return rule->amount.at(level); }
    int count() const { return static_cast<int>(std::clamp(amount(), 0.0, 50.0)); }
    int power() const { return static_cast<int>(rule->power.at(level)); }
};

/// Where a rule acts, if what sets it off happens at `there`.
Vec2 placeFor(World& world, const Firing& firing, Vec2 there);

/// All but `multiply`, which changes the event that sets it off.
void applyEffect(World& world, const Firing& firing, Events& events);

/// From the stream that only perks draw from.
Random drawChances(World& world);

// What perks do to bricks.
void blastBricks(World& world, const Firing& firing, Events& events);
void igniteBricks(World& world, const Firing& firing, Events& events);
void sendLightning(World& world, const Firing& firing, Events& events);
void fireBeam(World& world, const Firing& firing, Vec2 direction, Events& events);
void burnBricks(World& world, Events& events);

/// A brick that a perk could harm just now.
struct Mark {
    int cell;
    Vec2 centre;
};

std::vector<Mark> marksOf(const World& world);

// What they do to balls.
void releaseSparks(World& world, const Firing& firing, Events& events);
void steerBalls(World& world);

/// Bounces those back that a net or a perk saves, and drops small balls that achieve nothing.
void saveBalls(World& world, Events& events);

} // namespace minipong::game
