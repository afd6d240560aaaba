#pragma once

#include "minipong/content/level_set.hpp"

namespace minipong::editor {

struct EditorFolders {
    Path builtIn; ///< The game's own sets, which are never written.
    Path library; ///< The player's sets, which the level browser lists.
    Path drafts;  ///< Unsaved work.
};

/// A path in `folder` for a set of that name, or of that name and a number if it exists or is `reserved`.
Path unusedSetPath(const Path& folder, const std::string& name, const std::vector<Path>& reserved = {});

/// Where an edited set comes from and goes to. It only ever replaces bytes that it has read or written.
class SetFile {
public:
    SetFile(const Path& file, EditorFolders folders);

    /// A set of one empty level if there is no such file yet. Throws FileError if it cannot be read.
    content::LevelSet load(Problems& problems);

    /// Saves the set and has the level browser list it. A copy, or a set whose own file cannot or must not
    /// be replaced, gets a new file in the library. Throws FileError if that fails too.
    void save(const content::LevelSet& set, Problems& problems);

    const Path& path() const { return path_; }

    /// True for a built-in or LBreakout set, until it has been saved under its new name.
    bool isCopy() const { return isCopy_; }

private:
    void replace(const std::string& bytes) const;
    void saveInLibrary(const std::string& name, const std::string& bytes);
    void linkIntoLibrary(Problems& problems) const;

    Path path_; ///< Resolved, so that a file has one name.
    EditorFolders folders_;
    std::optional<std::string> knownBytes_;
    bool isCopy_ = false;
};

} // namespace minipong::editor
