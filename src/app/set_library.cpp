#include "minipong/app/set_library.hpp"

#include <set>

namespace minipong::app {

data::Path playersLevelFolder(const data::Path& dataFolder) {
    return dataFolder / "levels";
}

std::vector<LibraryEntry> findLevelSets(const platform::Resources& resources,
                                        const std::optional<data::Path>& dataFolder) {
    const std::vector<data::Path> players =
        dataFolder ? std::vector{playersLevelFolder(*dataFolder)} : std::vector<data::Path>{};
    std::vector<LibraryEntry> entries;
    std::set<std::pair<std::string, std::size_t>> seen;
    for (const std::vector<data::Path>& group :
         {std::vector{resources.levels()}, players, platform::foreignLevelFolders()}) {
        for (const data::Path& file : data::filesIn(group)) {
            const std::string name = data::asUtf8(file.filename().string());
            try {
                const data::Source source = data::readFile(file);
                if (seen.emplace(name, std::hash<std::string>{}(source.bytes)).second) {
                    data::Problems warnings;
                    const SharedSet levels = loadSet(source, resources, warnings);
                    entries.push_back({levels->set.title, levels, ""});
                }
            } catch (const data::FileError& error) {
                entries.push_back({name, nullptr, data::asUtf8(error.what())});
            }
        }
    }
    return entries;
}

} // namespace minipong::app
