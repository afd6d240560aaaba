#pragma once

#include "minipong/game/cause.hpp"
#include "minipong/game/modifiers.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <vector>

/// Perks, as perks.json describes them. docs/perks.md explains each word.
namespace minipong::game {

inline constexpr int kMaxPerkLevel = 3;
inline constexpr int kMaxPerkRules = 4;
inline constexpr int kMaxPerks = 200;
inline constexpr int kSteps = 10;
/// A run's code has a bit for each.
inline constexpr int kMaxFeats = 16;

enum class Moment : std::uint8_t {
    second,
    serve,
    ballReturn,
    sparkReturn,
    smash,
    pull,
    wall,
    crack,
    brick,
    blast,
    bossHit,
    pickup,
    ballLost,
    clear,
};

enum class Effect : std::uint8_t {
    blast,
    burn,
    lightning,
    column,
    row,
    shots,
    sparks,
    grow,
    pierce,
    aim,
    lift,
    smash,
    multiply,
    combo,
    meter,
    give,
    drop,
    net,
    life,
};

/// Where an effect takes place.
enum class Spot : std::uint8_t { there, ball, paddle, ceiling, anyBrick };

/// A number that perks change for as long as they are held.
enum class Boost : std::uint8_t {
    paddleWidth,
    ballSpeed,
    ballSize,
    ballPower,
    homing,
    homecoming,
    smashBricks,
    smashTime,
    pullTime,
    comboLimit,
    comboKeep,
    blastSize,
    jumps,
    lightningPower,
    shotPower,
    sparkPierce,
    sparkBounces,
    sparkHoming,
    shells,
    bossHealth,
    bossRegrowth,
};

enum class Reward : std::uint8_t { pick, life };

} // namespace minipong::game

namespace minipong {

template <>
inline constexpr auto kNames<game::Moment> =
    std::to_array<std::string_view>({"second", "serve", "return", "sparkReturn", "smash", "pull", "wall",
                                     "crack", "brick", "blast", "bossHit", "pickup", "ballLost", "clear"});
template <>
inline constexpr auto kNames<game::Effect> = std::to_array<std::string_view>(
    {"blast", "burn", "lightning", "column", "row", "shots", "sparks", "grow", "pierce", "aim", "lift",
     "smash", "multiply", "combo", "meter", "give", "drop", "net", "life"});
template <>
inline constexpr auto kNames<game::Spot> =
    std::to_array<std::string_view>({"there", "ball", "paddle", "ceiling", "anyBrick"});
template <>
inline constexpr auto kNames<game::Boost> = std::to_array<std::string_view>(
    {"paddleWidth", "ballSpeed",   "ballSize",     "ballPower",   "homing",    "homecoming", "smashBricks",
     "smashTime",   "pullTime",    "comboLimit",   "comboKeep",   "blastSize", "jumps",      "lightningPower",
     "shotPower",   "sparkPierce", "sparkBounces", "sparkHoming", "shells",    "bossHealth", "bossRegrowth"});
template <>
inline constexpr auto kNames<game::Reward> = std::to_array<std::string_view>({"pick", "life"});

} // namespace minipong

namespace minipong::game {

/// A number for each level of a perk. The last holds for the levels after it.
struct Figure {
    std::vector<double> byLevel{0};

    int levels() const { return static_cast<int>(byLevel.size()); }
    double at(int level) const { return byLevel[std::clamp(level, 1, levels()) - 1]; }
    bool operator==(const Figure&) const = default;
};

/// A moment, and what must be true then.
struct Trigger {
    Moment on{};
    Facts facts{};
    Figure combo{}; ///< At least.
    Figure balls{}; ///< Likewise.

    bool operator==(const Trigger&) const = default;
};

struct PerkRule : Trigger {
    Figure every{{1}};
    Figure chance{{100}}; ///< Percent.
    Figure after{};       ///< Seconds.
    Effect effect{};
    Spot at = Spot::there;
    Figure amount{{1}};
    Figure power{{1}}; ///< The hits that it takes off a brick.
    std::optional<Pickup> pickup{};

    bool operator==(const PerkRule&) const = default;
};

/// Masteries, curses and steps are perks too, which a run hands out by itself. A mastery has the name of its
/// family.
struct Perk {
    enum class Role : std::uint8_t { perk, mastery, curse, step };

    std::string name{};
    Role role = Role::perk;
    std::string title{};
    std::string text{};
    std::string price{};
    std::string family{};
    std::string icon{};
    std::string feat{}; ///< That opens it.
    std::vector<std::string> with{};
    std::vector<std::string> fuses{};
    std::vector<Effect> feedsOn{}; ///< It is offered only to a build that has one of these.
    std::map<Boost, Figure> boosts{};
    std::vector<PerkRule> rules{};
    Reward reward{};

    /// As many as its longest figure has.
    int levels() const;
};

struct Family {
    std::string name{};
    std::string title{};
    std::uint32_t colour = 0xffffff; ///< 0xRRGGBB.
};

/// Something to bring about so often in one run.
struct Feat : Trigger {
    std::string name{};
    std::string text{};
    int count = 1;
};

/// All that a perk file defines. It never changes, so all copies share it.
class PerkBook {
public:
    struct Contents {
        std::vector<Family> families{};
        std::vector<Perk> perks{};
        std::vector<Feat> feats{};
        std::string json{};        ///< As saves and replays carry it.
        std::string fingerprint{}; ///< Of that.
    };

    PerkBook() = default;
    explicit PerkBook(Contents contents) : contents_(std::make_shared<const Contents>(std::move(contents))) {}

    bool isEmpty() const { return contents_ == nullptr; }
    const Contents* operator->() const;

    /// Both are null if there is none of that name.
    const Perk* find(std::string_view name) const;
    const Family* familyOf(const Perk& perk) const;

    bool operator==(const PerkBook& other) const {
        return contents_ == other.contents_ || (*this)->fingerprint == other->fingerprint;
    }

private:
    std::shared_ptr<const Contents> contents_;
};

/// What these two fuse into; null if they do not.
const Perk* fusionOf(const PerkBook& book, const Perk& one, const Perk& other);

/// Of the perk that makes a step of the Gauntlet, counted from 1.
std::string nameOfStep(int step);

} // namespace minipong::game
