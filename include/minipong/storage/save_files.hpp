#pragma once

#include "minipong/storage/migrations.hpp"
#include "minipong/storage/stored_file.hpp"

namespace minipong::storage {

/// The files of one saved game. Only the main one is ever rewritten, and its size depends neither on the
/// level set nor on the length of the game.
struct SaveFiles {
    SaveFiles(const Path& folder, const std::string& id)
        : main(folder / pathOf(id + ".json"), kGameFormat), journal(folder / pathOf(id + ".journal")),
          levels{folder / pathOf(id + ".levels"), folder / pathOf(id + ".levels.spare")} {}

    void remove() const {
        main.remove();
        std::error_code alreadyGone;
        for (const Path& file : {journal, levels[0], levels[1]}) {
            std::filesystem::remove(file, alreadyGone);
        }
    }

    StoredFile main;
    Path journal;               ///< The recording. The main file says how many of its bytes count.
    std::array<Path, 2> levels; ///< Twice, since the game cannot go on without them.
};

} // namespace minipong::storage
