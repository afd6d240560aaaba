#pragma once

#include "minipong/game/world.hpp"

namespace minipong::game {

/// What is worth aiming at, as far as a player can see.

/// A switch, a stalk, or a core that is open.
bool isKeyBrick(const World& world, int cell);

/// A key brick or a target if there is one, or else any brick that must go, the lower the likelier.
std::optional<Vec2> chooseAim(const World& world, Random& random);

/// Where on a level paddle, from -1 to 1, to take a ball that lands at `from`, to send it to `aim`.
double gripFor(Vec2 from, Vec2 aim);

/// Where the key bricks are, or if there are none, all that must go.
std::vector<Vec2> luresOf(const World& world);

/// Turns a flying ball by at most so many degrees, to the lure that lies most nearly ahead.
void bendTowards(Ball& ball, std::span<const Vec2> lures, double degrees);

} // namespace minipong::game
