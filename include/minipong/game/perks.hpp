#pragma once

#include "minipong/game/world.hpp"

/// How perks are held, and how they act.
namespace minipong::game {

/// Whatever the perks say, a chain of them that set each other off ends after so many links, and no more
/// than so many act in one step.
inline constexpr int kMaxPerkChain = 8;
inline constexpr int kMaxFirings = 100;

inline constexpr int kMaxSparks = 40;
inline constexpr int kMaxShells = 6;
inline constexpr int kMaxNets = 3;

inline bool usesPerks(const Rules& rules) {
    return rules.mode->isRun || (rules.mode->hasBricks && !rules.perks.empty());
}

/// 0 for one that is not held.
int levelOf(const Build& build, std::string_view name);

/// Level 0 takes it away. Call refreshDerived() afterwards.
void hold(Build& build, const std::string& name, int level);

/// Gives and takes what has changed in the rules' own list since `before`.
void holdListedPerks(World& world, const std::map<std::string, int>& before);

ActivePerks activePerksOf(const Build& build, const PerkBook& book);

/// The perks that are in force, in the order that they came in. Those of other roles follow, up to `last`.
std::vector<const HeldPerk*> buildOf(const World& world, Perk::Role last = Perk::Role::perk);

/// Null if it is none of the book's, or `origin` is no perk.
const Perk* perkOf(const World& world, Origin origin);

/// Lets perks react to the events of one step, and to those that they add.
class PerkReactor {
public:
    /// The events from now on are this step's.
    PerkReactor(World& world, Events& events) : world_(&world), events_(&events), next_(events.size()) {}

    /// Reacts to those that are new. Call before any ball leaves play, and at the end of the step.
    void catchUp();

    /// Runs what perks do with time: the seconds, fuses, fires and the steering of balls.
    void passTime();

private:
    void react(Moment moment, std::size_t index);
    void noteFeats(Moment moment, const Event& event, Facts facts);
    void trigger(const ActivePerks::Rule& active, const Event& event);
    void runFuses();
    bool isMet(const Trigger& trigger, int level, const Event& event, Facts facts) const;

    World* world_;
    Events* events_;
    std::size_t next_;
    int firingsLeft_ = kMaxFirings;
};

/// The hits that a plain brick in this cell has beyond its own.
int shellsOf(const World& world, int cell);

} // namespace minipong::game
