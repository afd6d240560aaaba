#include "minipong/editor/set_choices.hpp"

#include "minipong/base/text.hpp"
#include "minipong/editor/drafts.hpp"
#include "minipong/editor/level_grid.hpp"

namespace minipong::editor {
namespace {

namespace words = text::editor;

SetChoice choiceFor(const Path& file, const EditorFolders& folders) {
    try {
        Problems shownOnOpening;
        SetFile source(file, folders);
        content::LevelSet set = source.load(shownOnOpening);
        return {file, set.title, text::levelCount(set.levels.size()),
                source.isCopy() ? words::kCopyBlurb : words::kOwnSetBlurb, std::move(set)};
    } catch (const FileError& error) {
        return {file, asUtf8(file.filename().string()), text::kUnreadable, asUtf8(error.what())};
    }
}

} // namespace

std::vector<SetChoice> findSetChoices(const EditorFolders& folders, const std::vector<Path>& foreignFolders,
                                      Problems& problems) {
    std::vector<SetChoice> choices;
    const Drafts drafts(folders.drafts);
    const std::vector<Path> origins = drafts.origins(problems);
    for (const Path& origin : origins) {
        if (const std::optional<content::LevelSet> draft = drafts.find(origin, problems)) {
            choices.push_back({origin, draft->title, words::kUnsaved, words::kDraftBlurb, draft});
        }
    }
    choices.push_back({unusedSetPath(folders.library, words::kNewSetName, origins), words::kNewSet, "",
                       words::kNewSetBlurb, content::LevelSet{.levels = {emptyLevel()}}});
    for (const Path& file : distinctFilesIn({{folders.library}, {folders.builtIn}, foreignFolders})) {
        choices.push_back(choiceFor(file, folders));
    }
    return choices;
}

} // namespace minipong::editor
