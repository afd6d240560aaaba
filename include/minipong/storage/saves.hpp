#pragma once

#include "minipong/base/disk.hpp"
#include "minipong/storage/save_slot.hpp"

namespace minipong::storage {

/// All that it takes to go on with a saved game.
struct ResumedGame {
    SavedGame saved;
    timeline::Recording recording;
    SaveSlot slot;
};

/// The saved games in a data folder. With Care::readOnly, damaged files are left where they are.
class Saves {
public:
    explicit Saves(const Path& dataFolder, StoredFile::Care care = StoredFile::Care::repair)
        : folder_(dataFolder / "saves"), care_(care) {}

    SaveSlot newSlot() const { return SaveSlot(folder_); }

    /// The one saved last comes first.
    std::vector<SaveSummary> list(Problems& problems) const;

    /// The same, but those that a person has played come before the rest.
    std::vector<SaveSummary> listForPlayer(Problems& problems) const;

    /// Nothing if the game is gone, or cannot be used.
    std::optional<SavedGame> peek(const std::string& id, Problems& problems) const;
    std::optional<ResumedGame> resume(const std::string& id, Problems& problems) const;

    void remove(const std::string& id) const;

    /// Removes the games of a mode that nobody has played, and that so hold nothing to lose.
    void removeUnplayed(game::Mode mode, Problems& problems) const;

private:
    /// Calls `reader` with the main file in today's format.
    void read(SaveFiles& files, const StoredFile::Reader& reader, Problems& problems) const;
    std::vector<SaveSummary> summarise(std::string_view prefix, Problems& problems) const;
    /// Holds nothing if the folder is only to be read.
    std::optional<FolderLock> lock() const;

    Path folder_;
    StoredFile::Care care_;
};

} // namespace minipong::storage
