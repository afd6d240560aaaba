#pragma once

#include "minipong/game/world.hpp"

#include <concepts>

/// The state of a game, field by field and by name. The hash and saved games both go by this one list.
/// `visit(name, field)` is called for each; a `Self` may be const.
namespace minipong::game {

template <typename Self, typename Type>
concept Is = std::same_as<std::remove_const_t<Self>, Type>;

void visitFields(Is<Vec2> auto& v, auto&& visit) {
    visit("x", v.x);
    visit("y", v.y);
}

void visitFields(Is<Ball> auto& ball, auto&& visit) {
    visit("position", ball.position);
    visit("velocity", ball.velocity);
    visit("radius", ball.radius);
    visit("cruiseSpeed", ball.cruiseSpeed);
    visit("grip", ball.grip);
    visit("lastUseful", ball.lastUseful);
    visit("state", ball.state);
    visit("visits", ball.visits);
}

void visitFields(Is<Paddle> auto& paddle, auto&& visit) {
    visit("side", paddle.side);
    visit("centre", paddle.centre);
    visit("length", paddle.length);
    visit("thickness", paddle.thickness);
    visit("speed", paddle.speed);
    visit("tilt", paddle.tilt);
    visit("restingFor", paddle.restingFor);
}

void visitFields(Is<Brick> auto& brick, auto&& visit) {
    visit("symbol", brick.symbol);
    visit("blasted", brick.blasted);
    visit("pickup", brick.pickup);
    visit("hitsLeft", brick.hitsLeft);
    visit("due", brick.due);
}

void visitFields(Is<FallingPickup> auto& falling, auto&& visit) {
    visit("pickup", falling.pickup);
    visit("position", falling.position);
}

void visitFields(Is<Shot> auto& shot, auto&& visit) {
    visit("position", shot.position);
}

void visitFields(Is<LevelProgress> auto& progress, auto&& visit) {
    visit("clock", progress.clock);
    visit("lightningAt", progress.lightningAt);
    visit("finale", progress.finale);
    visit("cleared", progress.cleared);
}

/// Left out are the rules and levels, what is derived from them, and the places of one step ago.
void visitFields(Is<World> auto& world, auto&& visit) {
    visit("seed", world.seed);
    visit("random", world.random.state);
    visit("tick", world.tick);
    visit("outcome", world.outcome);
    visit("score", world.score);
    visit("lives", world.lives);
    visit("level", world.levelIndex);
    visit("lastLevel", world.lastLevel);
    visit("progress", world.progress);
    visit("pace", world.pace);
    visit("returns", world.returns);
    visit("rally", world.rally);
    visit("longestRally", world.longestRally);
    visit("streak", world.streak);
    visit("turned", world.turned);
    visit("nextShot", world.nextShot);
    visit("serveAt", world.serveAt);
    visit("balls", world.balls);
    visit("paddles", world.paddles);
    visit("bricks", world.wall.cells);
    visit("pickups", world.pickups);
    visit("shots", world.shots);
    visit("effects", world.effects.ticksLeft);
}

} // namespace minipong::game
