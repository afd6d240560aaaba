#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

/// How balls enter play.
namespace minipong::game {

/// Brings one more ball into play at once.
void addFlyingBall(World& world, const BallStart& start);

/// Replaces all balls by a fresh serve at the starting pace. In a duel it goes `towards` that paddle.
void prepareServe(World& world, Side towards = Side::bottom);

void attachToPaddle(const World& world, Ball& ball, BallState state, double grip);

/// Keeps riding balls on the paddle. Steering slides a serve along it, and so aims it.
void carryBalls(World& world, const PlayerInput& input);

/// Launches the balls that are in the given state, or all that do not fly yet.
void launchBalls(World& world, Events& events, std::optional<BallState> only = std::nullopt);

/// True while nothing happens until a serve.
bool awaitsServe(const World& world);

/// True if a serve would do something.
bool canServe(const World& world);

} // namespace minipong::game
