#pragma once

#include "minipong/data/level_set.hpp"
#include "minipong/game/world.hpp"
#include "minipong/platform/folders.hpp"

#include <memory>

namespace minipong::app {

/// The name that the campaign's records are kept under. No file can have it.
inline constexpr const char* kCampaignId = "/campaign";

/// A level set with the name that its records are kept under.
struct NamedSet {
    std::string id;
    data::LevelSet set;

    bool isCampaign() const { return id == kCampaignId; }
};

using SharedSet = std::shared_ptr<const NamedSet>;

/// Throws data::FileError.
SharedSet loadSet(const data::Source& source, const platform::Resources& resources, data::Problems& problems);

/// All that it takes to start a game, and to start it again.
struct GameChoice {
    game::Mode mode = game::Mode::breakout;
    SharedSet levels{};
    game::LevelSpan span{};
};

game::World createWorld(const GameChoice& choice, const game::Rules& rules, std::uint64_t seed);

} // namespace minipong::app
