#pragma once

#include "minipong/game/bricks.hpp"

namespace minipong::game {

/// The fight against a level's boss. All of these need a level that has one.

/// Into the level, a boss has all but reached its place.
inline constexpr double kEntranceSeconds = 1.2;

const BossPhase& phaseOf(const World& world);
int phaseCountOf(const World& world);

/// On the core, to end this phase.
int hitsNeeded(const World& world);

/// From 1 down to 0, over the whole fight.
double healthOf(const World& world);

/// False while a switch stands.
bool isCoreOpen(const World& world);

/// It is open, and has recovered from the last hit.
bool canHurtCore(const World& world);

/// Where the first core stands.
Vec2 heartOf(const World& world);

/// Returns whether the boss came to harm.
bool strikeCore(World& world, const Hit& hit, Events& events);

/// Ends a phase whose hits have been taken, and attacks.
void updateBoss(World& world, Events& events);

} // namespace minipong::game
