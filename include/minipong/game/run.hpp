#pragma once

#include "minipong/game/world.hpp"

/// The choices between the levels of a run.
namespace minipong::game {

inline constexpr int kRunLevels = 9;
inline constexpr int kLevelsInAct = 3;
inline constexpr int kOffers = 3;

/// The levels of one family's perks that each level of its mastery takes.
inline constexpr std::array<int, kMaxPerkLevel> kMasteryLevels{4, 7, 10};

/// Hands out the steps at the strength that this level's act has.
void holdSteps(World& world);

/// Pays for the level that has just been cleared, and opens the first choice.
void openChoices(World& world);

/// A choice that is not open does nothing.
void choose(World& world, Choice choice, Events& events);

/// The choice of the offer at that place, from 0.
constexpr Choice offerAt(int index) {
    return static_cast<Choice>(static_cast<int>(Choice::first) + index);
}

/// The levels that are held of each family.
std::map<std::string, int> familyLevels(const World& world);

/// The level of mastery that so many of those give.
int masteryFor(int levels);

/// Whether it could be among the offers now.
bool mayOffer(const World& world, const Perk& perk);

/// A held perk that `perk` works well with; null if there is none.
const Perk* partnerOf(const World& world, const Perk& perk);

/// The names of those that this run has brought about.
std::vector<std::string> featsDone(const World& world);

/// How the computer chooses, after a look at the offers: it builds round one family, which is the one that it
/// has most of unless one is named. Until then, and while nothing is to be chosen, it gives none.
Choice sensibleChoice(const World& world, std::string_view family = {});

} // namespace minipong::game
