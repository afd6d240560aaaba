#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

/// How balls enter play.
namespace minipong::game {

/// Brings one more ball into play at once.
void addFlyingBall(World& world, const BallStart& start, int seat = 0);

/// Replaces all balls by a fresh serve at the starting pace. It leaves from that seat's paddle, or goes
/// towards it.
void prepareServe(World& world, int seat = 0);

/// To its owner's.
void attachToPaddle(const World& world, Ball& ball, BallState state, double grip);

/// Keeps riding balls on their paddles. Steering slides a serve along one, and so aims it.
void carryBalls(World& world, const Input& input);

/// Launches all balls that do not fly yet.
void launchBalls(World& world, Events& events);

/// Launches the balls that are stuck to a paddle which is sticky no more.
void releaseUnstuckBalls(World& world, Events& events);

/// True while nothing happens until a serve.
bool awaitsServe(const World& world);

/// True while the game goes on, and does not wait for a serve.
inline bool isRunning(const World& world) {
    return world.outcome == Outcome::playing && !awaitsServe(world);
}

/// True if a serve would do something.
bool canServe(const World& world);

} // namespace minipong::game
