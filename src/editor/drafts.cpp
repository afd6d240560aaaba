#include "minipong/editor/drafts.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/content/level_writer.hpp"

namespace minipong::editor {
namespace {

constexpr std::string_view kSetExtension = ".json";
constexpr std::string_view kOriginExtension = ".origin";

} // namespace

void Drafts::keep(const Path& origin, const content::LevelSet& set) const {
    std::error_code reportedByTheWrite;
    create_directories(folder_, reportedByTheWrite);
    if (!exists(fileFor(origin, kOriginExtension), reportedByTheWrite)) {
        writeFileSafely(fileFor(origin, kOriginExtension), origin.string());
    }
    writeFileSafely(fileFor(origin, kSetExtension), writeJsonSet(set));
}

void Drafts::discard(const Path& origin) const {
    std::error_code harmless;
    remove(fileFor(origin, kSetExtension), harmless);
    remove(fileFor(origin, kOriginExtension), harmless);
}

std::optional<content::LevelSet> Drafts::find(const Path& origin, Problems& problems) const {
    const Path file = fileFor(origin, kSetExtension);
    std::error_code unreadable;
    if (!exists(file, unreadable)) {
        return std::nullopt;
    }
    try {
        return content::readLevelSet(readFile(file), problems);
    } catch (const FileError&) {
        const Path aside = fileFor(origin, ".damaged");
        rename(file, aside, unreadable);
        problems.warn(tr("{file}: was damaged, and is kept as {copy}", file.string(), aside.string()));
        return std::nullopt;
    }
}

std::vector<Path> Drafts::origins(Problems& problems) const {
    std::vector<Path> files;
    std::error_code noDraftsYet;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, noDraftsYet)) {
        try {
            if (entry.path().extension() == kOriginExtension) {
                files.push_back(pathOf(readFile(entry.path()).bytes));
            }
        } catch (const FileError& error) {
            problems.warn(messageOf(error));
        }
    }
    std::ranges::sort(files);
    return files;
}

Path Drafts::fileFor(const Path& origin, std::string_view extension) const {
    return folder_ / (fingerprint(origin.string()) + std::string(extension));
}

} // namespace minipong::editor
