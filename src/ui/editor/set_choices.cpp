#include "minipong/ui/editor/set_choices.hpp"

#include "minipong/data/text.hpp"
#include "minipong/ui/editor/drafts.hpp"
#include "minipong/ui/editor/level_grid.hpp"

namespace minipong::ui {
namespace {

namespace words = text::editor;

SetChoice choiceFor(const data::Path& file, const EditorFolders& folders) {
    try {
        data::Problems shownOnOpening;
        SetFile source(file, folders);
        data::LevelSet set = source.load(shownOnOpening);
        return {file, set.title, text::levelCount(set.levels.size()),
                source.isCopy() ? words::kCopyBlurb : words::kOwnSetBlurb, std::move(set)};
    } catch (const data::FileError& error) {
        return {file, data::asUtf8(file.filename().string()), text::kUnreadable, data::asUtf8(error.what())};
    }
}

} // namespace

std::vector<SetChoice> findSetChoices(const EditorFolders& folders,
                                      const std::vector<data::Path>& foreignFolders,
                                      data::Problems& problems) {
    std::vector<SetChoice> choices;
    const Drafts drafts(folders.drafts);
    const std::vector<data::Path> origins = drafts.origins(problems);
    for (const data::Path& origin : origins) {
        if (const std::optional<data::LevelSet> draft = drafts.find(origin, problems)) {
            choices.push_back({origin, draft->title, words::kUnsaved, words::kDraftBlurb, draft});
        }
    }
    choices.push_back({unusedSetPath(folders.library, words::kNewSetName, origins), words::kNewSet, "",
                       words::kNewSetBlurb, data::LevelSet{.levels = {emptyLevel()}}});
    for (const data::Path& file :
         data::distinctFilesIn({{folders.library}, {folders.builtIn}, foreignFolders})) {
        choices.push_back(choiceFor(file, folders));
    }
    return choices;
}

} // namespace minipong::ui
