#pragma once

#include "minipong/storage/records.hpp"
#include "minipong/storage/replay_file.hpp"

namespace minipong::storage {

/// A game in mid-flight, with all that it needs: it depends on no settings file and no level file.
struct SavedGame {
    std::string slot{}; ///< Games that share a slot replace each other.
    game::World world{};
    Replay past{};
    Board board{};
    bool autoplayed = false;
};

/// Each mode, level set and kind of game has its own slot, so that trying one does not wipe another.
/// `kind` tells apart presets and the like.
std::string slotFor(game::Mode mode, const std::string& levelSet, const std::string& kind);

/// The saved games in a data folder.
class Saves {
public:
    explicit Saves(const data::Path& dataFolder) : folder_(dataFolder / "saves") {}

    /// The slots that have a file, the one saved last first.
    std::vector<std::string> slots() const;

    /// Nothing if there is no usable save. With Care::readOnly, a damaged file is left where it is.
    std::optional<SavedGame> load(const std::string& slot, data::Problems& problems,
                                  StoredFile::Care care = StoredFile::Care::repair) const;

    /// The usable game that was saved last.
    std::optional<SavedGame> loadLast(data::Problems& problems,
                                      StoredFile::Care care = StoredFile::Care::repair) const;

    void save(const SavedGame& game, data::Problems& problems) const;

    /// For a game that has ended.
    void remove(const std::string& slot, data::Problems& problems) const;

private:
    StoredFile fileOf(const std::string& slot) const;

    data::Path folder_;
};

} // namespace minipong::storage
