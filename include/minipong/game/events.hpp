#pragma once

#include "minipong/game/cause.hpp"
#include "minipong/physics/vec2.hpp"

#include <algorithm>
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
    perkBlast,   ///< value: its radius.
    perkArc,     ///< normal: the way back to where it jumped from.
    perkBeam,    ///< normal: its direction; value: its width.
    perkActed,   ///< subject: the Effect, if it has no event of its own.
    brickIgnited,
    ballSaved,
    perkTaken,
    featDone, ///< subject: its place in the perk book.
    secondPassed,
    levelStarted,
    levelCleared,
    gameWon,
    gameLost,
};

/// Something that happened, for sound, visual effects and perks to pick up.
struct Event {
    EventKind kind{};
    physics::Vec2 position{};
    physics::Vec2 normal{}; ///< Of the surface that was hit, if any.
    int subject = 0;
    int value = 0;
    int seat = 0; ///< Whose doing it was, or whom it befell.
    int cell = 0; ///< Of the brick that it befell.
    Cause cause{};
};

using Events = std::vector<Event>;

inline bool has(const Events& events, EventKind kind) {
    return std::ranges::contains(events, kind, &Event::kind);
}

} // namespace minipong::game
