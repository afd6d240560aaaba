#pragma once

#include "minipong/physics/vec2.hpp"

#include <cstdint>
#include <vector>

namespace minipong::game {

enum class EventKind : std::uint8_t {
    served,
    wallHit,
    paddleHit,
    smashed,
    smashMissed, ///< The press came too early.
    pullStarted,
    targetHit, ///< value: points.
    bumped,
    teleported, ///< At the way in, and again at the way out.
    gateOpened,
    brickResisted,
    brickDamaged,
    brickBroken, ///< subject: the brick's symbol; value: points.
    brickFell,   ///< Likewise.
    brickGrown,
    explosion,
    lightning,
    pickupCaught, ///< subject: the Pickup.
    shotFired,
    ballLost,
    lifeLost,
    bossHit, ///< value: points.
    bossArrived,
    bossPhaseStarted,
    bossBeaten,
    attackAnnounced,
    attackEnded, ///< subject: 1 if it hit the paddle.
    goal,        ///< subject: the seat that let it in.
    levelStarted,
    levelCleared,
    gameWon,
    gameLost,
};

/// Something that happened, for sound and effects to pick up. The rules never read events back.
struct Event {
    EventKind kind{};
    physics::Vec2 position{};
    physics::Vec2 normal{}; ///< Of the surface that was hit, if any.
    int subject = 0;
    int value = 0;
    int seat = 0; ///< Whose doing it was, or whom it befell.
    int cell = 0; ///< Of the brick that it befell.
};

using Events = std::vector<Event>;

} // namespace minipong::game
