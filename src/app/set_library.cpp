#include "minipong/app/set_library.hpp"

#include "minipong/base/json.hpp"
#include "minipong/base/strings.hpp"
#include "minipong/base/utf8.hpp"

namespace minipong::app {
namespace {

/// The lower comes first.
std::pair<double, std::string> sortKeyOf(const LibraryEntry& entry, SetOrder order) {
    if (!entry.levels) {
        return {order == SetOrder::usual ? 0 : std::numeric_limits<double>::infinity(), ""};
    }
    const std::vector<game::Level>& levels = entry.levels->set.levels;
    const auto count = static_cast<double>(levels.size());
    switch (order) {
    case SetOrder::progress:
        return {-entry.cleared / count, ""};
    case SetOrder::shortest:
        return {count, ""};
    case SetOrder::longest:
        return {-count, ""};
    case SetOrder::author:
        return {levels.front().author.empty() ? 1 : 0, lowerCase(levels.front().author)};
    case SetOrder::usual:
        break;
    }
    return {};
}

} // namespace

Path playersLevelFolder(const Path& dataFolder) {
    return dataFolder / "levels";
}

std::vector<LibraryEntry> findLevelSets(const platform::Resources& resources,
                                        const std::optional<Path>& dataFolder) {
    const FolderGroup players = dataFolder ? FolderGroup{playersLevelFolder(*dataFolder)} : FolderGroup{};
    std::vector<LibraryEntry> entries;
    for (const Path& file :
         distinctFilesIn({{resources.levels()}, players, platform::foreignLevelFolders()})) {
        // The campaign opens those one by one, and a run draws these.
        if (file == resources.bonusRounds() || file == resources.gauntlet()) {
            continue;
        }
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

bool matches(const LibraryEntry& entry, std::string_view search) {
    std::string known = entry.file.stem().string();
    if (entry.levels) {
        known += " " + entry.levels->set.title;
        for (const game::Level& level : entry.levels->set.levels) {
            known += " " + level.author;
        }
    }
    known = lowerCase(known);
    return std::ranges::all_of(split(search, " "),
                               [&](std::string_view word) { return known.contains(lowerCase(word)); });
}

void sortSets(std::vector<LibraryEntry>& entries, SetOrder order) {
    std::ranges::stable_sort(entries, {},
                             [order](const LibraryEntry& entry) { return sortKeyOf(entry, order); });
}

} // namespace minipong::app
