#pragma once

#include "minipong/game/collision.hpp"

/// Which way a ball goes after a contact.
namespace minipong::game {

/// A mirror bounce off something that stands still, or with `scatter` a random one. Keeps the speed.
void bounceOffSolid(World& world, Ball& ball, Vec2 normal, bool scatter);

/// The same off a part's brick, and away from its surface. If that would take more speed, the ball slips
/// through.
void bounceOffPart(World& world, Ball& ball, Vec2 normal, Vec2 surfaceVelocity, bool scatter);

/// Leaves the ball moving away from the paddle's surface. If that would take more than `speedLimit`, the
/// paddle passes through it instead. `first` is false for the later contacts of one visit, which only keep
/// the two apart.
void bounceOffPaddle(World& world, Ball& ball, const Contact& contact, bool first, double speedLimit);

/// Where an aimed bounce sends a ball that meets the paddle at `grip`, from -1 to 1. A unit vector.
Vec2 aimedDirection(double grip, double paddleDegrees);

/// Where on the paddle a ball is, from -1 to 1.
double gripOf(const Ball& ball, const Paddle& paddle, const physics::Body& body);

inline constexpr double kMaxAimDegrees = 60;

} // namespace minipong::game
