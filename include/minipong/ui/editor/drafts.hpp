#pragma once

#include "minipong/data/level_set.hpp"

namespace minipong::ui {

/// A crash loses no more work than this.
inline constexpr double kDraftSeconds = 0.5;

/// Unsaved work, kept on disk so that it outlives a crash. Each draft is an ordinary level set, with a
/// second file beside it that names the set it belongs to.
class Drafts {
public:
    explicit Drafts(data::Path folder) : folder_(std::move(folder)) {}

    /// Throws FileError.
    void keep(const data::Path& origin, const data::LevelSet& set) const;
    void discard(const data::Path& origin) const;

    /// A damaged draft is reported, and moved out of the next one's way.
    std::optional<data::LevelSet> find(const data::Path& origin, data::Problems& problems) const;

    /// The files that have a draft.
    std::vector<data::Path> origins(data::Problems& problems) const;

private:
    data::Path fileFor(const data::Path& origin, std::string_view extension) const;

    data::Path folder_;
};

} // namespace minipong::ui
