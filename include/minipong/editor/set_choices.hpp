#pragma once

#include "minipong/editor/set_file.hpp"

namespace minipong::editor {

/// Something that the editor offers to open.
struct SetChoice {
    Path file;
    std::string name;
    std::string tag;
    std::string blurb;
    std::optional<content::LevelSet> set{}; ///< Nothing if it is damaged; the blurb then says how.
};

/// Unsaved work, a new set, the player's sets, the game's, and those in `foreignFolders`, in that order.
std::vector<SetChoice> findSetChoices(const EditorFolders& folders, const std::vector<Path>& foreignFolders,
                                      Problems& problems);

} // namespace minipong::editor
