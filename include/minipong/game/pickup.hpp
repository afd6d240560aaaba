#pragma once

#include "minipong/base/text.hpp"
#include "minipong/game/events.hpp"
#include "minipong/game/modifiers.hpp"

#include <cstdint>
#include <span>
#include <string_view>

namespace minipong::game {

struct World;

/// Within a group, the newest effect ends the others.
enum class EffectGroup : std::uint8_t { none, ballKind, ballSpeed, magnet };

/// A pickup changes values for a while, or does something once, or both.
struct PickupType {
    std::string_view id; ///< In saves, and the name of its icon.
    char symbol;         ///< In level files.
    Phrase name;
    Phrase description;
    bool bad = false;
    int points = 0;

    double seconds = 0;
    void (*modify)(Modifiers& modifiers) = nullptr; ///< For that long.
    EffectGroup group = EffectGroup::none;
    bool addsUp = true; ///< False if nothing makes it last longer than its own time.

    void (*onCatch)(World& world, int seat, Events& events) = nullptr;
    Pickup (*standsFor)(World& world) = nullptr; ///< What is caught in its place.
    bool isWild = false;                         ///< It stands for other pickups, so none stands for it.
    bool isMagnetic = true;
};

/// So many pickups were in release 1.0. They stay first and in their order, and the mystery draws from them
/// alone, so that a new pickup changes no recorded game.
inline constexpr std::size_t kFirstReleasePickups = 30;

std::span<const PickupType> pickupTypes();

inline const PickupType& typeOf(Pickup pickup) {
    return pickupTypes()[static_cast<std::size_t>(pickup)];
}

/// `type` must be one of pickupTypes().
inline Pickup pickupOf(const PickupType& type) {
    return static_cast<Pickup>(&type - pickupTypes().data());
}

std::optional<Pickup> pickupWithSymbol(char symbol);
std::optional<Pickup> pickupWithId(std::string_view id);

struct FallingPickup {
    Pickup pickup{};
    physics::Vec2 position{};
    physics::Vec2 previous{};
    int owner = 0; ///< It falls towards that seat's side.
};

} // namespace minipong::game
