#pragma once

#include "minipong/app/set_library.hpp"
#include "minipong/editor/document.hpp"
#include "minipong/editor/drafts.hpp"
#include "minipong/editor/set_file.hpp"

namespace minipong::editor {

/// A document with its file and its draft.
class Project {
public:
    /// Throws FileError if the file is there but is no level set, unless it has a draft.
    Project(const Path& path, const EditorFolders& folders, Problems& problems);

    Document& document() { return document_; }
    const Document& document() const { return document_; }
    const SetFile& file() const { return file_; }

    /// Whether unsaved work from an earlier run waits to be restored or discarded.
    bool offersDraft() const { return offered_.has_value(); }

    /// As a step to undo.
    void restoreDraft();

    /// Drops the work on offer, or else that on disk until the next change.
    void discardDraft();

    /// Brings the draft on disk up to date, if it is not. After a failure it is not.
    void keepDraft(Problems& problems);

    /// The same for a set with changes that are not in the document yet. Returns false if that fails.
    bool keepDraftOf(const content::LevelSet& set, Problems& problems);

    /// Returns false, and says why, if the set could not be saved anywhere.
    bool save(Problems& problems);

private:
    SetFile file_;
    Drafts drafts_;
    std::optional<content::LevelSet> offered_;
    Document document_;
    std::optional<int> draftedRevision_;
};

/// The work that was never saved, and then a new set, which takes the place of none of it.
std::vector<app::LibraryEntry> unsavedSets(const EditorFolders& folders, Problems& problems);

} // namespace minipong::editor
