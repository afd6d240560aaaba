#pragma once

#include "minipong/game/tick.hpp"
#include "minipong/physics/rect.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace minipong::game {

enum class Pickup : std::uint8_t {
    points200,
    points500,
    points1000,
    points2000,
    points5000,
    points10000,
    goldRush,
    wider,
    life,
    extraBall,
    split,
    sticky,
    energyBall,
    explosiveBall,
    floor,
    gun,
    slow,
    goodMagnet,
    joker,
    moreTime,
    mystery,
    narrower,
    weakBall,
    fast,
    frozen,
    darkness,
    chaos,
    ghost,
    badMagnet,
    reset,
};

/// Within a group, the newest effect ends the others.
enum class EffectGroup { none, ballKind, ballSpeed, magnet };

struct PickupType {
    Pickup pickup;
    char symbol;         ///< In level files.
    std::string_view id; ///< Names its icon.
    double seconds = 0;  ///< Zero if it acts at once.
    bool bad = false;
    EffectGroup group = EffectGroup::none;
    int points = 0;
    bool addsUp = true; ///< False if nothing makes it last longer than its own time.
};

/// In the order of Pickup.
inline constexpr auto kPickupTypes = std::to_array<PickupType>({
    {.pickup = Pickup::points200, .symbol = '0', .id = "points200", .points = 200},
    {.pickup = Pickup::points500, .symbol = '1', .id = "points500", .points = 500},
    {.pickup = Pickup::points1000, .symbol = '2', .id = "points1000", .points = 1000},
    {.pickup = Pickup::points2000, .symbol = '3', .id = "points2000", .points = 2000},
    {.pickup = Pickup::points5000, .symbol = '4', .id = "points5000", .points = 5000},
    {.pickup = Pickup::points10000, .symbol = '5', .id = "points10000", .points = 10000},
    {Pickup::goldRush, 'g', "goldRush", 20},
    {Pickup::wider, '+', "wider"},
    {Pickup::life, 'l', "life"},
    {Pickup::extraBall, 'b', "extraBall"},
    {Pickup::split, 't', "split"},
    {Pickup::sticky, 's', "sticky", 20},
    {Pickup::energyBall, 'm', "energyBall", 5, false, EffectGroup::ballKind},
    {Pickup::explosiveBall, '*', "explosiveBall", 10, false, EffectGroup::ballKind},
    {Pickup::floor, 'w', "floor", 11},
    {Pickup::gun, 'p', "gun", 5},
    {Pickup::slow, '<', "slow", 20, false, EffectGroup::ballSpeed},
    {Pickup::goodMagnet, '}', "goodMagnet", 20, false, EffectGroup::magnet},
    {Pickup::joker, 'j', "joker"},
    {Pickup::moreTime, '&', "moreTime"},
    {Pickup::mystery, '?', "mystery"},
    {Pickup::narrower, '-', "narrower", 0, true},
    {Pickup::weakBall, 'W', "weakBall", 10, true, EffectGroup::ballKind},
    {Pickup::fast, '>', "fast", 20, true, EffectGroup::ballSpeed},
    {.pickup = Pickup::frozen, .symbol = 'f', .id = "frozen", .seconds = 1, .bad = true, .addsUp = false},
    {Pickup::darkness, 'd', "darkness", 20, true},
    {Pickup::chaos, 'c', "chaos", 10, true},
    {Pickup::ghost, '~', "ghost", 20, true},
    {Pickup::badMagnet, '{', "badMagnet", 20, true, EffectGroup::magnet},
    {Pickup::reset, '!', "reset", 0, true},
});

constexpr const PickupType& typeOf(Pickup pickup) {
    return kPickupTypes[static_cast<std::size_t>(pickup)];
}

constexpr std::optional<Pickup> pickupWithSymbol(char symbol) {
    for (const PickupType& type : kPickupTypes) {
        if (type.symbol == symbol) {
            return type.pickup;
        }
    }
    return std::nullopt;
}

struct FallingPickup {
    Pickup pickup{};
    physics::Vec2 position{};
    physics::Vec2 previous{};
};

/// The time left on each timed pickup.
struct Effects {
    std::array<Tick, kPickupTypes.size()> ticksLeft{};

    Tick& operator[](Pickup pickup) { return ticksLeft[static_cast<std::size_t>(pickup)]; }
    Tick operator[](Pickup pickup) const { return ticksLeft[static_cast<std::size_t>(pickup)]; }
    bool has(Pickup pickup) const { return (*this)[pickup] > 0; }
};

} // namespace minipong::game
