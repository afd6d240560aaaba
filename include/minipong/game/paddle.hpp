#pragma once

#include "minipong/game/input.hpp"
#include "minipong/game/rules.hpp"
#include "minipong/game/tick.hpp"
#include "minipong/physics/body.hpp"

namespace minipong::game {

struct Paddle {
    Side side = Side::bottom;
    Vec2 centre{};
    Vec2 previous{};      ///< The centre one step ago.
    double length = 0;    ///< Along its lane.
    double thickness = 0; ///< Across it.
    double speed = 0;     ///< Along its lane; what a key at full throw has built up.
    double tilt = 0;      ///< Degrees, clockwise.
    double previousTilt = 0;
    Tick restingFor = 0;

    /// The direction that it moves in: right or down.
    Vec2 lane() const { return laneOf(side); }

    /// The direction that it faces when level.
    Vec2 forward() const { return forwardOf(side); }

    /// How far it is turned from lying on the floor when level, in degrees.
    double mounting() const;

    double positionInLane() const { return dot(centre, lane()); }

    /// The rectangle that it fills when level.
    Rect bounds() const;

    /// Sets the length, stepping back from a wall that is in the way.
    void resize(double wanted, Vec2 field);
};

Paddle makePaddle(const Rules& rules, Side side);

/// The outline of a paddle that lies on the floor, around its centre. The first edge is the face.
physics::Quad outlineOf(Vec2 size, PaddleShape shape);

/// The paddle as it stood one step ago, moving so as to arrive where it is now.
physics::Body bodyOf(const Paddle& paddle, const Rules& rules);

/// The most that a held key gets out of a paddle, before the key for double speed.
double topSpeedOf(const PaddleRules& rules);

/// The same, but no more than it can gain in crossing the field.
double reachableSpeedOf(const Paddle& paddle, const Rules& rules);

/// Moves and tilts the paddle for one step.
void steer(Paddle& paddle, const PlayerInput& input, const Rules& rules);

} // namespace minipong::game
