#pragma once

#include "minipong/base/enum_array.hpp"

#include <cstdint>

namespace minipong::game {

/// What may be true of something that happens. docs/perks.md explains each.
enum class Fact : std::uint8_t {
    byBall,
    bySpark,
    byBlast,
    byFire,
    byLightning,
    byShot,
    byBeam,
    smashed,
    banked,
    direct,
    falling,
    ceiling,
    side,
    middle,
    end,
    pulling,
    lastLife,
    boss,
    gold,
    flawless,
    cursed,
};

/// A set of them.
class Facts {
public:
    constexpr Facts() = default;
    constexpr Facts(Fact fact) : bits_(1U << static_cast<unsigned>(fact)) {}

    constexpr Facts& add(Facts more, bool areTrue = true) {
        bits_ |= areTrue ? more.bits_ : 0;
        return *this;
    }
    constexpr bool has(Facts all) const { return (bits_ & all.bits_) == all.bits_; }

    bool operator==(const Facts&) const = default;

private:
    std::uint32_t bits_ = 0;
};

/// The perk that has made something, such as a small ball or a fire.
struct Origin {
    std::uint8_t perk = 0;  ///< Its place in Build::held, from 1; 0 for none.
    std::uint8_t depth = 0; ///< How many perks in a row have set each other off.

    bool isPerk() const { return perk != 0; }
    bool operator==(const Origin&) const = default;
};

inline constexpr int kNoBall = -1;

/// How something came about.
struct Cause {
    Facts facts{};
    Origin origin{};
    int ball = kNoBall; ///< Valid until a ball leaves play.
};

} // namespace minipong::game

template <>
inline constexpr auto minipong::kNames<minipong::game::Fact> = std::to_array<std::string_view>(
    {"byBall",  "bySpark", "byBlast",  "byFire",  "byLightning", "byShot",   "byBeam",
     "smashed", "banked",  "direct",   "falling", "ceiling",     "side",     "middle",
     "end",     "pulling", "lastLife", "boss",    "gold",        "flawless", "cursed"});
