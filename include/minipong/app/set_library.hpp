#pragma once

#include "minipong/app/game_choice.hpp"

#include <cstdint>

namespace minipong::app {

/// A level set as the lists show it, whether or not it could be read.
struct LibraryEntry {
    Path file;
    Text name;
    Text tag;                ///< Beside the name.
    Text blurb;              ///< For a damaged set, what is wrong with it.
    SharedSet levels{};      ///< Null if it is damaged.
    bool isEditable = false; ///< It is the player's own, and in this game's format.
    int cleared = 0;         ///< Of its levels; 0 in a list that shows no progress.
};

enum class SetOrder : std::uint8_t { usual, progress, shortest, longest, author };

/// The player's own folder for level sets.
Path playersLevelFolder(const Path& dataFolder);

/// The game's own sets, then the player's, then those that other games installed, each group by name. A
/// set that is installed twice is listed once.
std::vector<LibraryEntry> findLevelSets(const platform::Resources& resources,
                                        const std::optional<Path>& dataFolder);

/// Whether each word of `search` is in the set's name, its file's name or an author's name.
bool matches(const LibraryEntry& entry, std::string_view search);

/// Equals keep their order, and damaged sets come last in all but the usual one.
void sortSets(std::vector<LibraryEntry>& entries, SetOrder order);

} // namespace minipong::app
