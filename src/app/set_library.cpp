#include "minipong/app/set_library.hpp"

#include "minipong/base/json.hpp"
#include "minipong/base/utf8.hpp"

namespace minipong::app {

Path playersLevelFolder(const Path& dataFolder) {
    return dataFolder / "levels";
}

std::vector<LibraryEntry> findLevelSets(const platform::Resources& resources,
                                        const std::optional<Path>& dataFolder) {
    const FolderGroup players = dataFolder ? FolderGroup{playersLevelFolder(*dataFolder)} : FolderGroup{};
    std::vector<LibraryEntry> entries;
    for (const Path& file :
         distinctFilesIn({{resources.levels()}, players, platform::foreignLevelFolders()})) {
        try {
            Problems warnings;
            const Source source = readFile(file);
            const SharedSet levels = loadSet(source, resources, warnings);
            const std::string& author = levels->set.levels.front().author;
            entries.push_back(
                {file, levels->set.title, content::levelCount(levels->set.levels.size()),
                 author.empty() ? Text() : tr("by {author}", author), levels,
                 file.parent_path() != resources.levels() && !content::isLBreakoutSet(source.bytes)});
        } catch (const FileError& error) {
            entries.push_back({file, file.filename().string(), tr("Damaged"), error.message()});
        }
    }
    return entries;
}

} // namespace minipong::app
