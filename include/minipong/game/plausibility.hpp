#pragma once

#include "minipong/game/world.hpp"

namespace minipong::game {

/// Takes a world that has only its base rules and its stored fields, and gives it the rest. If no game
/// could have come to this state, it names the part that is wrong, and the world must not be used.
std::optional<std::string_view> completeStoredWorld(World& world, Levels levels);

} // namespace minipong::game
