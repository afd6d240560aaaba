#pragma once

#include "minipong/content/level_set.hpp"
#include "minipong/game/world.hpp"
#include "minipong/platform/folders.hpp"
#include "minipong/storage/named_set.hpp"

#include <memory>

namespace minipong::app {

using storage::NamedSet;
using storage::SharedSet;

/// Throws data::FileError.
SharedSet loadSet(const Source& source, const platform::Resources& resources, Problems& problems);

/// All that it takes to start a game, and to start it again.
struct GameChoice {
    game::Mode mode{};
    SharedSet levels{};
    game::LevelSpan span{};
    std::optional<std::uint64_t> seed{}; ///< If the levels have been drawn with one.
};

game::World createWorld(const GameChoice& choice, const game::Rules& rules, std::uint64_t seed);

} // namespace minipong::app
