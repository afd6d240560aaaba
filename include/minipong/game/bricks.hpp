#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

/// What happens to bricks.
namespace minipong::game {

/// What a ball of that seat does to a brick just now.
Strike strikeOfBall(World& world, int seat);

/// Where a brick is hit from, and whose doing that is.
struct Hit {
    int cell = 0;
    Vec2 normal{};
    int seat = 0;
    int power = 1; ///< The hits that it takes off.
    Cause cause{};
};

/// Returns whether the brick came to harm.
bool strikeBrick(World& world, const Hit& hit, Strike strike, Events& events);

/// Removes a brick of any kind, with its points, its pickup, and whatever its kind does then.
void breakBrick(World& world, const Hit& hit, Events& events);

/// Lets a standing brick of any kind go after so many seconds, unless it is due to go already.
void doomBrick(World& world, int cell, int seat, double seconds);

/// Whether the cell is empty, with no ball in it.
bool hasRoomToGrow(const World& world, int cell);

/// Puts a brick in a cell, in place of any that is there; kNoBrick empties it. Nobody gets points.
void setBrick(World& world, int cell, char symbol);

/// The same for an empty cell, and for all to see.
void growBrick(World& world, int cell, char symbol, Events& events);

/// Whether it is the weak point of a boss, which goes only with the boss.
bool isCore(const World& world, int cell);

/// Dooms the bricks around a cell.
void explode(World& world, int cell, int seat, Events& events);

/// Gives the plain bricks of a newly built grid the shells that perks ask for.
void addShells(World& world);

/// Starts the timers of a newly built grid.
void startBrickTimers(World& world);

/// Heals and blasts the bricks that are due.
void runBrickTimers(World& world, Events& events);

inline constexpr int kBricksPerComboStep = 3;
inline constexpr int kMaxCombo = 5;

/// The same, with what perks add.
int comboLimitOf(const World& world);

/// What the next brick's points are multiplied by.
int comboOf(const World& world, int seat);

} // namespace minipong::game
