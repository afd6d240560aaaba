#include "minipong/app/set_library.hpp"

#include "minipong/base/json.hpp"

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
            const SharedSet levels = loadSet(readFile(file), resources, warnings);
            entries.push_back({levels->set.title, levels, ""});
        } catch (const FileError& error) {
            entries.push_back({asUtf8(file.filename().string()), nullptr, asUtf8(error.what())});
        }
    }
    return entries;
}

} // namespace minipong::app
