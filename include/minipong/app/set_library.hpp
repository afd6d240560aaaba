#pragma once

#include "minipong/app/game_choice.hpp"

namespace minipong::app {

/// A level set that the browser lists, whether or not it could be read.
struct LibraryEntry {
    std::string name;
    SharedSet levels;  ///< Null if it is damaged.
    std::string error; ///< What is wrong with it, then.
};

/// The player's own folder for level sets.
Path playersLevelFolder(const Path& dataFolder);

/// The game's own sets, then the player's, then those that other games installed, each group by name. A
/// set that is installed twice is listed once.
std::vector<LibraryEntry> findLevelSets(const platform::Resources& resources,
                                        const std::optional<Path>& dataFolder);

} // namespace minipong::app
