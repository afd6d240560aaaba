#pragma once

#include "minipong/data/json.hpp"
#include "minipong/game/world.hpp"

/// Rules and worlds as they are stored in saves and replays. Reading throws a standard exception for
/// anything that is missing or impossible.
namespace minipong::storage {

/// In the shape of a settings file, with every value that has a say in the game.
data::Json rulesToJson(const game::Rules& rules);
game::Rules rulesFromJson(const data::Json& json);

/// The state by named fields, so that it outlives changes to the physics.
data::Json stateToJson(const game::World& world);
game::World worldFromJson(const data::Json& state, const game::Rules& rules, std::vector<game::Level> levels);

} // namespace minipong::storage
