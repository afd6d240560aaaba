#pragma once

#include "minipong/content/level_set.hpp"

#include <memory>

namespace minipong::storage {

/// Stands in for the campaign's file, and is its id. No file can have this name.
inline constexpr const char* kCampaignId = "/campaign";

/// A level set, and where it came from.
struct NamedSet {
    std::string file{}; ///< The whole path.
    content::LevelSet set{};

    bool isCampaign() const { return file == kCampaignId; }

    /// What a level's medal is kept under: its bricks, pickups and rules, wherever it stands in the set. The
    /// campaign's levels go by their places, so that they can be reworked.
    std::string keyOf(int level) const;

    /// Stands for all the levels, in any order.
    std::string content() const;
};

using SharedSet = std::shared_ptr<const NamedSet>;

/// The key of a level that is known only by its place.
std::string placeKey(int level);
bool isPlaceKey(const std::string& key);

/// For the games that play no levels.
SharedSet noSet();

game::Levels levelsOf(const SharedSet& named);

} // namespace minipong::storage
