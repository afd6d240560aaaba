#include "minipong/app/set_library.hpp"

#include "minipong/data/json.hpp"

namespace minipong::app {

data::Path playersLevelFolder(const data::Path& dataFolder) {
    return dataFolder / "levels";
}

std::vector<LibraryEntry> findLevelSets(const platform::Resources& resources,
                                        const std::optional<data::Path>& dataFolder) {
    const data::FolderGroup players =
        dataFolder ? data::FolderGroup{playersLevelFolder(*dataFolder)} : data::FolderGroup{};
    std::vector<LibraryEntry> entries;
    for (const data::Path& file :
         data::distinctFilesIn({{resources.levels()}, players, platform::foreignLevelFolders()})) {
        try {
            data::Problems warnings;
            const SharedSet levels = loadSet(data::readFile(file), resources, warnings);
            entries.push_back({levels->set.title, levels, ""});
        } catch (const data::FileError& error) {
            entries.push_back({data::asUtf8(file.filename().string()), nullptr, data::asUtf8(error.what())});
        }
    }
    return entries;
}

} // namespace minipong::app
