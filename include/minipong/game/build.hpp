#pragma once

#include "minipong/game/perk.hpp"
#include "minipong/game/random.hpp"
#include "minipong/game/tick.hpp"
#include "minipong/physics/vec2.hpp"

namespace minipong::game {

/// A perk that the players have, and what it has done for them.
struct HeldPerk {
    std::string name{};
    int level = 0;                           ///< 0 once it has been taken away.
    std::array<int, kMaxPerkRules> counts{}; ///< Towards each rule's `every`.
    Tick lastFired = 0;
    std::int64_t fired = 0;
    std::int64_t bricks = 0;
    std::int64_t points = 0;

    bool operator==(const HeldPerk&) const = default;
};

/// A burning brick.
struct Fire {
    int cell = 0;
    Tick due = 0; ///< When it next takes a hit off.
    Origin origin{};
    int seat = 0;

    bool operator==(const Fire&) const = default;
};

/// An effect that is waiting for its time.
struct Fuse {
    physics::Vec2 position{};
    Tick due = 0;
    Origin origin{};
    int rule = 0;
    int seat = 0;

    bool operator==(const Fuse&) const = default;
};

/// The perks of a game, which all its players share.
struct Build {
    std::vector<HeldPerk> held{}; ///< It only grows, since an Origin refers to a place in it.
    std::vector<Fire> fires{};
    std::vector<Fuse> fuses{};
    int nets = 0;
    Tick lastLoss = 0;         ///< When a life was last lost in this level; 0 for never.
    std::uint64_t chances = 0; ///< How many have been drawn. They are a random stream of their own.

    bool operator==(const Build&) const = default;
};

/// What a build comes to under the present perk book.
struct ActivePerks {
    struct Rule {
        const PerkRule* rule;
        int held;
        int index; ///< Among its perk's rules.
    };

    EnumArray<Boost, double> boosts{};
    EnumArray<Moment, std::vector<Rule>> rules{};

    /// For a boost in percent.
    double factor(Boost boost) const { return std::max(0.2, 1 + boosts[boost] / 100); }
    /// For one that counts something.
    int count(Boost boost) const { return static_cast<int>(std::clamp(boosts[boost], 0.0, 100.0)); }
};

/// The choices between the levels of a run, and its feats.
struct Run {
    std::vector<std::string> offers{}; ///< Perks, while one is to be chosen.
    std::string curse{};               ///< On offer once the perks have been chosen, and then in force.
    bool offersCurse = false;
    int picks = 0; ///< That are still due.
    int rerolls = 0;
    int draws = 0; ///< Of offers, since the level was cleared.
    Tick offeredAt = 0;
    std::vector<int> feats{}; ///< How often each of the book's has come about.

    bool awaitsChoice() const { return !offers.empty() || offersCurse; }
    bool isCursed() const { return !curse.empty() && !offersCurse; }
    bool operator==(const Run&) const = default;
};

} // namespace minipong::game
