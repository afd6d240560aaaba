#pragma once

#include "minipong/content/level_set.hpp"

namespace minipong::editor {

/// A crash loses no more work than this.
inline constexpr double kDraftSeconds = 0.5;

/// Unsaved work, kept on disk so that it outlives a crash. Each draft is an ordinary level set, with a
/// second file beside it that names the set it belongs to.
class Drafts {
public:
    explicit Drafts(Path folder) : folder_(std::move(folder)) {}

    /// Throws FileError.
    void keep(const Path& origin, const content::LevelSet& set) const;
    void discard(const Path& origin) const;

    /// A damaged draft is reported, and moved out of the next one's way.
    std::optional<content::LevelSet> find(const Path& origin, Problems& problems) const;

    /// The files that have a draft.
    std::vector<Path> origins(Problems& problems) const;

private:
    Path fileFor(const Path& origin, std::string_view extension) const;

    Path folder_;
};

} // namespace minipong::editor
