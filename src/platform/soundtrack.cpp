#include "minipong/platform/soundtrack.hpp"

namespace minipong::platform {
namespace {

using settings::Sound;

constexpr EnumArray<settings::Place, Sound> kMusicOfPlaces{{Sound::daybreakMusic, Sound::wildwoodMusic,
                                                            Sound::deepBlueMusic, Sound::funfairMusic,
                                                            Sound::orbitMusic}};

/// From C major, which the effects are in, to the pentatonic scale that each score is written for.
constexpr auto kKeys = std::to_array<std::pair<Sound, int>>({{Sound::daybreakMusic, 2},
                                                             {Sound::wildwoodMusic, -5},
                                                             {Sound::deepBlueMusic, 3},
                                                             {Sound::funfairMusic, -2},
                                                             {Sound::orbitMusic, -3},
                                                             {Sound::bossMusic, 5},
                                                             {Sound::duelMusic, 5}});

constexpr std::array kPitchedEffects{Sound::brick,  Sound::paddle, Sound::wall,      Sound::smash,
                                     Sound::bumper, Sound::gate,   Sound::goodPickup};

} // namespace

Sound musicFor(const content::LevelSet& set, const game::World& world) {
    if (world.hasBoss()) {
        return Sound::bossMusic;
    }
    return world.rules.mode->hasRivals
               ? Sound::duelMusic
               : kMusicOfPlaces[placeOf(set, world).value_or(settings::Place::deepBlue)];
}

int transpositionOf(Sound effect, Sound piece) {
    const auto* key = std::ranges::find(kKeys, piece, &std::pair<Sound, int>::first);
    return key != kKeys.end() && std::ranges::contains(kPitchedEffects, effect) ? key->second : 0;
}

} // namespace minipong::platform
