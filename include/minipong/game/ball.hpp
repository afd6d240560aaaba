#pragma once

#include "minipong/game/cause.hpp"
#include "minipong/game/side.hpp"
#include "minipong/game/tick.hpp"
#include "minipong/physics/circle.hpp"

#include <array>

namespace minipong::game {

enum class BallState : std::uint8_t {
    flying,
    waiting, ///< For the serve, somewhere in the field.
    serving, ///< For the serve, riding the paddle.
    stuck,   ///< To a sticky paddle.
};

/// How a ball stands with one paddle. A visit runs from a hit until the ball leaves the paddle's lane, and
/// counts as one return however often the two touch meanwhile.
enum class Visit : std::uint8_t {
    none,
    underway,
    squeezed, ///< It had no room or could not get away, so it passes through this paddle until it is clear.
};

struct Ball {
    physics::Vec2 position{};
    physics::Vec2 velocity{}; ///< Until it flies, the velocity that it will leave with.
    physics::Vec2 previous{}; ///< The position one step ago, for drawing in between.
    double radius = 0;
    double cruiseSpeed = 0; ///< The speed that it settles at before any speed-up.
    double grip = 0;        ///< Where it rides the paddle, from -1 (left end) to 1.
    Tick lastUseful = 0;    ///< When it was last served or returned, or damaged a brick.
    BallState state = BallState::flying;
    std::array<Visit, kMaxPlayers> visits{}; ///< By seat.
    std::uint8_t owner = 0;                  ///< The seat that served or hit it last.
    bool smashed = false;                    ///< Until it turns back.
    std::uint8_t pierces = 0;                ///< Bricks that a smash may still take it through.
    bool slips =
        false; ///< It had no room or could not get away, so it passes through parts until it is clear.
    bool inPortal = false;    ///< It has come out of one, and not left it yet.
    Origin origin{};          ///< Of a spark, which players know as a small ball.
    std::uint8_t bounces = 0; ///< That a spark has left on the floor.
    bool banked = false;      ///< It has met a wall since it left the paddle.

    physics::Circle circle() const { return {position, radius}; }
    /// Whether its centre came into `area` on a straight way from where it was one step ago.
    bool hasPassed(const physics::Circle& area) const {
        const physics::Vec2 way = position - previous;
        const double along = position == previous ? 0 : dot(area.centre - previous, way) / squaredLength(way);
        return length(previous + way * std::clamp(along, 0.0, 1.0) - area.centre) < area.radius;
    }

    /// It breaks bricks, but keeps nobody alive.
    bool isSpark() const { return origin.isPerk(); }
    bool flies() const { return state == BallState::flying; }
    bool ridesPaddle() const { return state == BallState::serving || state == BallState::stuck; }
};

} // namespace minipong::game
