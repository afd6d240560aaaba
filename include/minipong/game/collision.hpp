#pragma once

#include "minipong/game/arena.hpp"
#include "minipong/game/part_collision.hpp"

#include <cstdint>
#include <span>

/// Finds what a ball meets during one step, in order. What a contact does is the rules' business.
///
/// A ball only ever moves up to the first surface on its path, so it cannot tunnel. One that starts
/// inside something is moved out, and one with no room to bounce slides along, so it cannot stick. Only
/// a surface that it approaches counts, so it cannot flutter.
namespace minipong::game {

enum class Surface : std::uint8_t { wall, brick, paddle };

struct Contact {
    Surface surface{}; ///< An obstacle is a wall.
    int index = 0;     ///< The brick's cell, or the paddle's seat.
    Vec2 normal{};
    const physics::Body* paddle =
        nullptr;                        ///< As it stands now, if it was met. Valid until the flight goes on.
    std::optional<Vec2> partVelocity{}; ///< Of the surface, if the brick is a part's.
};

/// What all balls of one step share.
class Collider {
public:
    /// Call after the paddles have moved.
    explicit Collider(const World& world);

    /// Moves a ball through the whole step if nothing is near its path, as for most balls in most steps.
    bool coast(Ball& ball) const {
        const Vec2 way = ball.velocity * stepSeconds_;
        const double breadth = 2 * (ball.radius + physics::kBodySkin);
        const Rect path =
            Rect::around(ball.position + way / 2, {std::abs(way.x) + breadth, std::abs(way.y) + breadth});
        bool clear = walls_.contains(path) && ball.visits == decltype(ball.visits){};
        for (const MovingPaddle& paddle : paddles()) {
            clear = clear && !paddle.sweptBounds.intersects(path);
        }
        clear = clear && !anySolidIn(*world_, path, [](std::size_t /*solid*/) { return true; });
        if (clear && !world_->parts.empty()) {
            clear = !ball.slips && !isNearPartBrick(*world_, {path.centre(), length(way) / 2 + breadth / 2});
        }
        if (clear) {
            ball.position += way;
        }
        return clear;
    }

private:
    friend class Flight;

    struct MovingPaddle {
        int index;
        physics::Body body; ///< At the start of the step.
        Rect sweptBounds;
    };

    std::span<const MovingPaddle> paddles() const { return {paddles_.data(), paddleCount_}; }

    const World* world_;
    double stepSeconds_;
    Rect walls_;
    std::array<MovingPaddle, kMaxPlayers> paddles_; ///< The tangible ones come first.
    std::size_t paddleCount_ = 0;
};

/// One ball's way through one step. After each contact the caller must turn the ball away from the
/// surface, or remove the surface.
class Flight {
public:
    Flight(const Collider& collider, Ball& ball);

    /// Moves the ball to its next contact, or to the end of the step if there is none.
    std::optional<Contact> next();

private:
    struct TimedContact {
        double seconds;
        Contact contact;
    };

    std::optional<TimedContact> earliestContact();
    void advance(double seconds);
    void updateVisits();
    void escapeFrom(const Contact& contact);

    const Collider* collider_;
    Ball* ball_;
    double elapsed_ = 0;
    int contacts_ = 0;
    int crampedContacts_ = 0;
    std::optional<int> crampingPaddle_;
    bool crampedByPart_ = false;
    std::optional<physics::Body> metPaddle_;
};

/// False for a ghost paddle that has vanished.
bool isTangible(const World& world, const Player& player);

} // namespace minipong::game
