#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

/// What happens to bricks.
namespace minipong::game {

enum class Strike {
    weak,      ///< Does nothing.
    ordinary,  ///< Takes one hit off a brick that must go.
    explosive, ///< Blows such a brick up, whatever its strength.
    plough,    ///< Removes anything but bedrock.
};

/// The blow that a ball deals under the running effects.
Strike strikeOfBall(World& world);

/// Returns whether the brick came to harm.
bool strikeBrick(World& world, int cell, Strike strike, Vec2 normal, Events& events);

/// Removes a brick of any kind, with its points, its pickup, and its explosion or growth.
void breakBrick(World& world, int cell, Vec2 normal, Events& events);

/// Starts the timers of a newly built wall.
void startBrickTimers(World& world);

/// Heals and blasts the bricks that are due.
void runBrickTimers(World& world, Events& events);

inline constexpr int kBricksPerComboStep = 3;
inline constexpr int kMaxCombo = 5;

/// What the next brick's points are multiplied by.
int comboOf(const World& world);

} // namespace minipong::game
