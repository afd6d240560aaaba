#pragma once

#include "minipong/game/world.hpp"

namespace minipong::game {

/// A fingerprint of all that a step can change. It is the same on every machine.
std::uint64_t hashOf(const World& world);

} // namespace minipong::game
