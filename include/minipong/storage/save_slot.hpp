#pragma once

#include "minipong/storage/save_files.hpp"
#include "minipong/storage/saved_game.hpp"
#include "minipong/timeline/recording.hpp"

namespace minipong::storage {

/// Where one running game is saved. It only ever replaces or removes what it has itself read or written: if
/// another copy of the game has been at its files, it moves to new ones.
class SaveSlot {
public:
    /// For a game that has no files yet. `folder` holds all saves.
    explicit SaveSlot(Path folder) : folder_(std::move(folder)) {}

    /// For a game that was loaded. `journal` is empty if the one on disk cannot be added to.
    SaveSlot(SaveFiles files, std::string journal);

    /// If not, the next thing to record is the whole recording.
    bool hasJournal() const { return !journal_.empty(); }

    // These two go to disk with the next write().
    void record(const timeline::Recording& whole);
    void record(const timeline::Segment& changes);

    /// Returns false, and says why, if it failed. It can then be called again.
    bool write(const SavedGame& game, Problems& problems);

    /// For a game that has ended.
    void clear();

private:
    SaveFiles createFiles(const SavedGame& game, const Json& main) const;

    Path folder_;
    std::optional<SaveFiles> files_;
    std::string journal_;
    std::size_t journalOnDisk_ = 0; ///< Bytes. With none, the files must be made anew.
};

} // namespace minipong::storage
