#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"

/// How balls enter play.
namespace minipong::game {

/// A ball as `start` describes it, in a free place. `towards` is the paddle that a duel's serve goes to.
Ball makeBall(World& world, const BallStart& start, Side towards = Side::bottom);

/// Replaces all balls by a fresh serve at the starting pace.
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
