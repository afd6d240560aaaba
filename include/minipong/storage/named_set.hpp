#pragma once

#include "minipong/content/level_set.hpp"
#include "minipong/storage/course.hpp"

#include <memory>

namespace minipong::storage {

/// Stands in for the campaign's file, and is its id. No file can have this name.
inline constexpr const char* kCampaignId = "/campaign";
/// Likewise for the Gauntlet's levels, and for those that a run has drawn.
inline constexpr const char* kGauntletId = "/gauntlet";

/// A level set, and where it came from.
struct NamedSet {
    std::string file{};      ///< The whole path.
    content::LevelSet set{}; ///< The levels as they are played.
    Course course{};

    /// What a course has taken its levels from.
    struct Origin {
        std::shared_ptr<const NamedSet> whole{};
        std::vector<int> levels{}; ///< Where each stands there.
        std::uint64_t seed = 0;    ///< Of a shuffle.
    } origin{};

    bool isCampaign() const { return file == kCampaignId; }
    bool isBuiltIn() const { return isCampaign() || file == kGauntletId; }

    /// The set as its file has it, which is how the records know it.
    const NamedSet& whole() const { return origin.whole ? *origin.whole : *this; }
    int levelInWhole(int level) const { return origin.whole ? origin.levels[level] : level; }

    /// What a level's medal is kept under: its bricks, pickups and rules, wherever it stands in the set. The
    /// campaign's levels go by their places, so that they can be reworked.
    std::string keyOf(int level) const;

    /// Stands for all the levels, in any order.
    std::string content() const;
};

using SharedSet = std::shared_ptr<const NamedSet>;

/// The levels of `whole` that the course takes, in its order. It may find none.
SharedSet arranged(const SharedSet& whole, Course course, std::uint64_t seed = 0);

/// The key of a level that is known only by its place.
std::string placeKey(int level);
bool isPlaceKey(const std::string& key);

/// For the games that play no levels.
SharedSet noSet();

game::Levels levelsOf(const SharedSet& named);

} // namespace minipong::storage
