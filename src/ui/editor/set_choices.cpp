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

/// By name. A set that is installed twice is listed once.
std::vector<SetChoice> choicesIn(const std::vector<data::Path>& group, const EditorFolders& folders) {
    std::vector<SetChoice> choices;
    for (const data::Path& file : data::filesIn(group)) {
        choices.push_back(choiceFor(file, folders));
    }
    const auto isSame = [](const SetChoice& a, const SetChoice& b) {
        return a.file.filename() == b.file.filename() && a.set && b.set && a.set->levels == b.set->levels;
    };
    choices.erase(std::unique(choices.begin(), choices.end(), isSame), choices.end());
    return choices;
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
    for (const auto& group : {std::vector{folders.library}, std::vector{folders.builtIn}, foreignFolders}) {
        std::ranges::move(choicesIn(group, folders), std::back_inserter(choices));
    }
    return choices;
}

} // namespace minipong::ui
