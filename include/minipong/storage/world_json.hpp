#pragma once

#include "minipong/base/json.hpp"
#include "minipong/game/world.hpp"

/// Rules and worlds as they are stored in saves and replays. Reading throws a standard exception for
/// anything that is missing or impossible.
namespace minipong::storage {

/// In the shape of a settings file, with every value that has a say in the game.
Json rulesToJson(const game::Rules& rules);
game::Rules rulesFromJson(const Json& json);

/// Fields and enumerators go by name. A field that has its default is left out, so a new one needs no new
/// format, and the defaults of the stored types must not change.
Json stateToJson(const game::State& state);

/// The state is not checked against any rules until it goes through worldOf().
game::State stateFromJson(const Json& json);
game::World worldOf(game::State state, const game::Rules& rules, const game::Levels& levels);

} // namespace minipong::storage
