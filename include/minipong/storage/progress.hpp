#pragma once

#include "minipong/game/world.hpp"
#include "minipong/storage/records.hpp"

namespace minipong::storage {

/// What the records say of one level.
struct LevelResult {
    bool isOpen = true;
    // These two hold on any difficulty and in custom games, so that nothing that was opened closes again.
    bool isCleared = false;
    bool hasMedal = false;
    // These are for one difficulty.
    std::optional<BestTime> standard{};
    std::optional<BestTime> custom{};

    game::Medal medal() const { return standard ? standard->medal : game::Medal::none; }
};

/// How far the player has come in a level set.
class Progress {
public:
    Progress(const Records& records, const NamedSet& whole, const std::string& variant);

    const LevelResult& operator[](int level) const { return levels_[level]; }
    /// The furthest that a game has come to, from 0.
    int furthest() const { return furthest_; }

    int cleared(game::LevelSpan span = {}) const;
    int medals(game::Medal medal, game::LevelSpan span = {}) const;
    /// How many more levels of a world need a medal until its bonus round opens.
    int medalsToBonus(game::LevelSpan world) const;
    /// The last level has been reached and cleared, which opens the boss rush.
    bool isFinished() const { return levels_.back().isOpen && levels_.back().isCleared; }

private:
    std::span<const LevelResult> within(game::LevelSpan span) const;

    std::vector<LevelResult> levels_;
    int furthest_;
};

/// The levels of each world. A chapter that keeps the name, and changes only the colours, begins no new one.
std::vector<game::LevelSpan> worldsOf(const content::LevelSet& set);

} // namespace minipong::storage
