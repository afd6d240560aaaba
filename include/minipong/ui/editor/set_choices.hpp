#pragma once

#include "minipong/ui/editor/set_file.hpp"

namespace minipong::ui {

/// Something that the editor offers to open.
struct SetChoice {
    data::Path file;
    std::string name;
    std::string tag;
    std::string blurb;
    std::optional<data::LevelSet> set{}; ///< Nothing if it is damaged; the blurb then says how.
};

/// Unsaved work, a new set, the player's sets, the game's, and those in `foreignFolders`, in that order.
std::vector<SetChoice> findSetChoices(const EditorFolders& folders,
                                      const std::vector<data::Path>& foreignFolders,
                                      data::Problems& problems);

} // namespace minipong::ui
