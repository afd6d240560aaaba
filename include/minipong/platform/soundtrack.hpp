#pragma once

#include "minipong/content/level_set.hpp"
#include "minipong/settings/sounds.hpp"

namespace minipong::platform {

/// The piece that goes with a game just now.
settings::Sound musicFor(const content::LevelSet& set, const game::World& world);

/// The semitones that bring an effect into the key of one of the game's own pieces.
int transpositionOf(settings::Sound effect, settings::Sound piece);

} // namespace minipong::platform
