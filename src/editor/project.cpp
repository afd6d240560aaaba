#include "minipong/editor/project.hpp"

#include "minipong/base/text.hpp"
#include "minipong/editor/level_grid.hpp"

#include <utility>

namespace minipong::editor {
namespace {

content::LevelSet loadForEditing(SetFile& file, const std::optional<content::LevelSet>& draft,
                                 Problems& problems) {
    try {
        content::LevelSet set = file.load(problems);
        // A title of its own lets the level browser tell a copy from the original.
        if (file.isCopy()) {
            set.title += " copy";
        }
        return set;
    } catch (const FileError& error) {
        if (!draft) {
            throw;
        }
        // A damaged file must not stand between the player and their unsaved work.
        problems.fail(messageOf(error));
        return {.title = draft->title, .levels = {emptyLevel()}};
    }
}

} // namespace

Project::Project(const Path& path, const EditorFolders& folders, Problems& problems)
    : file_(path, folders), drafts_(folders.drafts), offered_(drafts_.find(file_.path(), problems)),
      document_(loadForEditing(file_, offered_, problems)), draftedRevision_(document_.revision()) {}

void Project::restoreDraft() {
    document_.replaceSet(std::exchange(offered_, std::nullopt).value());
}

void Project::discardDraft() {
    offered_.reset();
    drafts_.discard(file_.path());
    draftedRevision_ = document_.revision();
}

void Project::keepDraft(Problems& problems) {
    if (draftedRevision_ == document_.revision()) {
        return;
    }
    if (!document_.isModified()) {
        discardDraft();
    } else if (keepDraftOf(document_.set(), problems)) {
        draftedRevision_ = document_.revision();
    }
}

bool Project::keepDraftOf(const content::LevelSet& set, Problems& problems) {
    draftedRevision_.reset();
    try {
        drafts_.keep(file_.path(), set);
        return true;
    } catch (const FileError& error) {
        problems.warn(messageOf(error));
        return false;
    }
}

bool Project::save(Problems& problems) {
    // Saving may move the set to another file, and the draft goes by the old one.
    const Path origin = file_.path();
    try {
        file_.save(document_.set(), problems);
    } catch (const FileError& error) {
        problems.fail(messageOf(error));
        return false;
    }
    document_.markSaved();
    drafts_.discard(origin);
    draftedRevision_ = document_.revision();
    return true;
}

std::vector<app::LibraryEntry> unsavedSets(const EditorFolders& folders, Problems& problems) {
    const auto shared = [](const content::LevelSet& set) {
        return std::make_shared<const storage::NamedSet>(storage::NamedSet{.set = set});
    };
    std::vector<app::LibraryEntry> entries;
    const Drafts drafts(folders.drafts);
    const std::vector<Path> origins = drafts.origins(problems);
    for (const Path& origin : origins) {
        if (const std::optional<content::LevelSet> draft = drafts.find(origin, problems)) {
            entries.push_back({origin, draft->title, tr("Unsaved"),
                               tr("This work was never saved. Open it to get it back."), shared(*draft)});
        }
    }
    entries.push_back({unusedSetPath(folders.library, "My levels", origins),
                       tr("New set"),
                       {},
                       tr("Start with one empty level."),
                       shared({.levels = {emptyLevel()}})});
    return entries;
}

} // namespace minipong::editor
