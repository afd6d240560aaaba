#include "minipong/ui/editor/drafts.hpp"

#include "minipong/data/level_writer.hpp"
#include "minipong/data/strings.hpp"
#include "minipong/data/text.hpp"

namespace minipong::ui {
namespace {

constexpr std::string_view kSetExtension = ".json";
constexpr std::string_view kOriginExtension = ".origin";

} // namespace

void Drafts::keep(const data::Path& origin, const data::LevelSet& set) const {
    std::error_code reportedByTheWrite;
    create_directories(folder_, reportedByTheWrite);
    if (!exists(fileFor(origin, kOriginExtension), reportedByTheWrite)) {
        data::writeFileSafely(fileFor(origin, kOriginExtension), origin.string());
    }
    data::writeFileSafely(fileFor(origin, kSetExtension), writeJsonSet(set));
}

void Drafts::discard(const data::Path& origin) const {
    std::error_code harmless;
    remove(fileFor(origin, kSetExtension), harmless);
    remove(fileFor(origin, kOriginExtension), harmless);
}

std::optional<data::LevelSet> Drafts::find(const data::Path& origin, data::Problems& problems) const {
    const data::Path file = fileFor(origin, kSetExtension);
    std::error_code unreadable;
    if (!exists(file, unreadable)) {
        return std::nullopt;
    }
    try {
        return readLevelSet(data::readFile(file), problems);
    } catch (const data::FileError&) {
        const data::Path aside = fileFor(origin, ".damaged");
        rename(file, aside, unreadable);
        problems.warn(fmt::format(text::kDamagedLost, file.string(), aside.string()));
        return std::nullopt;
    }
}

std::vector<data::Path> Drafts::origins(data::Problems& problems) const {
    std::vector<data::Path> files;
    std::error_code noDraftsYet;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, noDraftsYet)) {
        try {
            if (entry.path().extension() == kOriginExtension) {
                files.push_back(data::pathOf(data::readFile(entry.path()).bytes));
            }
        } catch (const data::FileError& error) {
            problems.warn(error.what());
        }
    }
    std::ranges::sort(files);
    return files;
}

data::Path Drafts::fileFor(const data::Path& origin, std::string_view extension) const {
    return folder_ / (data::fingerprint(origin.string()) + std::string(extension));
}

} // namespace minipong::ui
