#include "minipong/ui/editor/set_file.hpp"

#include "minipong/data/level_writer.hpp"
#include "minipong/data/text.hpp"
#include "minipong/ui/editor/level_grid.hpp"

namespace minipong::ui {
namespace {

namespace fs = std::filesystem;

/// As in the campaign.
constexpr double kNewSetPickupSpeed = 2.2;

/// Also true if there is no telling, so that reading it reports why.
bool isTaken(const data::Path& file) {
    std::error_code unknown;
    return symlink_status(file, unknown).type() != fs::file_type::not_found;
}

void writeWithFolders(const data::Path& file, const std::string& bytes) {
    std::error_code reportedByTheWrite;
    create_directories(file.parent_path(), reportedByTheWrite);
    data::writeFileSafely(file, bytes);
}

} // namespace

data::Path unusedSetPath(const data::Path& folder, const std::string& name,
                         const std::vector<data::Path>& reserved) {
    std::error_code unknown;
    data::Path file = folder / data::pathOf(name + ".json");
    for (int number = 2;
         exists(symlink_status(file, unknown)) || std::ranges::count(reserved, data::resolvedPath(file)) > 0;
         ++number) {
        file = folder / data::pathOf(fmt::format(text::editor::kNumberedName, name, number) + ".json");
    }
    return file;
}

SetFile::SetFile(const data::Path& file, EditorFolders folders)
    : path_(data::resolvedPath(file)), folders_(std::move(folders)) {}

data::LevelSet SetFile::load(data::Problems& problems) {
    if (!isTaken(path_)) {
        game::Level level = emptyLevel();
        level.rules.pickupSpeed = kNewSetPickupSpeed;
        return {.title = data::asUtf8(path_.stem().string()), .levels = {level}};
    }
    const data::Source source = data::readFile(path_);
    data::LevelSet set = readLevelSet(source, problems);
    knownBytes_ = source.bytes;
    isCopy_ =
        data::isLBreakoutSet(source.bytes) || path_.parent_path() == data::resolvedPath(folders_.builtIn);
    return set;
}

void SetFile::save(const data::LevelSet& set, data::Problems& problems) {
    const std::string bytes = writeJsonSet(set);
    if (bytes.size() > data::kMaxFileMegabytes << 20U) {
        throw data::FileError(
            fmt::format(text::editor::kSetTooLarge, path_.string(), data::kMaxFileMegabytes));
    }
    if (isCopy_) {
        saveInLibrary(fmt::format(text::editor::kCopyName, path_.stem().string()), bytes);
    } else {
        try {
            replace(bytes);
            linkIntoLibrary(problems);
        } catch (const data::FileError& error) {
            saveInLibrary(path_.stem().string(), bytes);
            problems.warn(fmt::format(text::editor::kSavedInstead, error.what(), path_.string()));
        }
    }
    knownBytes_ = bytes;
}

void SetFile::replace(const std::string& bytes) const {
    data::requireWritable(path_);
    if (isTaken(path_) && data::readFile(path_).bytes != knownBytes_) {
        throw data::FileError(fmt::format(text::editor::kChangedElsewhere, path_.string()));
    }
    writeWithFolders(path_, bytes);
}

void SetFile::saveInLibrary(const std::string& name, const std::string& bytes) {
    const data::Path file = unusedSetPath(folders_.library, name);
    writeWithFolders(file, bytes);
    path_ = data::resolvedPath(file);
    isCopy_ = false;
}

void SetFile::linkIntoLibrary(data::Problems& problems) const {
    // A link, not a copy, so that the browser never shows a stale set.
    std::error_code error;
    create_directories(folders_.library, error);
    for (const auto& entry : fs::directory_iterator(folders_.library, error)) {
        if (data::resolvedPath(entry.path()) == path_) {
            return;
        }
    }
    create_symlink(path_, unusedSetPath(folders_.library, path_.stem().string()), error);
    if (error) {
        problems.warn(fmt::format(text::editor::kNotListed, path_.string(), error.message()));
    }
}

} // namespace minipong::ui
