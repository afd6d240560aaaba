#include "minipong/editor/set_file.hpp"

#include "minipong/base/text.hpp"
#include "minipong/base/utf8.hpp"
#include "minipong/content/level_writer.hpp"
#include "minipong/editor/level_grid.hpp"

namespace minipong::editor {
namespace {

namespace fs = std::filesystem;

/// As in the campaign.
constexpr double kNewSetPickupSpeed = 2.2;

/// Also true if there is no telling, so that reading it reports why.
bool isTaken(const Path& file) {
    std::error_code unknown;
    return symlink_status(file, unknown).type() != fs::file_type::not_found;
}

void writeWithFolders(const Path& file, const std::string& bytes) {
    std::error_code reportedByTheWrite;
    create_directories(file.parent_path(), reportedByTheWrite);
    writeFileSafely(file, bytes);
}

} // namespace

Path unusedSetPath(const Path& folder, const std::string& name, const std::vector<Path>& reserved) {
    std::error_code unknown;
    Path file = folder / pathOf(name + ".json");
    for (int number = 2;
         exists(symlink_status(file, unknown)) || std::ranges::contains(reserved, resolvedPath(file));
         ++number) {
        file = folder / pathOf(name + " " + std::to_string(number) + ".json");
    }
    return file;
}

SetFile::SetFile(const Path& file, EditorFolders folders)
    : path_(resolvedPath(file)), folders_(std::move(folders)) {}

content::LevelSet SetFile::load(Problems& problems) {
    if (!isTaken(path_)) {
        game::Level level = emptyLevel();
        level.rules.pickupSpeed = kNewSetPickupSpeed;
        return {.title = asUtf8(path_.stem().string()), .levels = {level}};
    }
    const Source source = readFile(path_);
    content::LevelSet set = content::readLevelSet(source, problems);
    knownBytes_ = source.bytes;
    isCopy_ = content::isLBreakoutSet(source.bytes) || path_.parent_path() == resolvedPath(folders_.builtIn);
    return set;
}

void SetFile::save(const content::LevelSet& set, Problems& problems) {
    const std::string bytes = writeJsonSet(set);
    if (bytes.size() > kMaxFileMegabytes << 20U) {
        throw FileError(tr("{file}: cannot be written: the set is larger than the limit of {limit} MB",
                           path_.string(), kMaxFileMegabytes));
    }
    if (isCopy_) {
        saveInLibrary(path_.stem().string() + " copy", bytes);
    } else {
        try {
            replace(bytes);
            linkIntoLibrary(problems);
        } catch (const FileError& error) {
            saveInLibrary(path_.stem().string(), bytes);
            problems.warn(tr("{problem}; your work is saved as {file}", messageOf(error), path_.string()));
        }
    }
    knownBytes_ = bytes;
}

void SetFile::replace(const std::string& bytes) const {
    requireWritable(path_);
    if (isTaken(path_) && readFile(path_).bytes != knownBytes_) {
        throw FileError(tr("{file}: was changed by something else, and is left as it is", path_.string()));
    }
    writeWithFolders(path_, bytes);
}

void SetFile::saveInLibrary(const std::string& name, const std::string& bytes) {
    const Path file = unusedSetPath(folders_.library, name);
    writeWithFolders(file, bytes);
    path_ = resolvedPath(file);
    isCopy_ = false;
}

void SetFile::linkIntoLibrary(Problems& problems) const {
    // A link, not a copy, so that the browser never shows a stale set.
    std::error_code error;
    create_directories(folders_.library, error);
    for (const auto& entry : fs::directory_iterator(folders_.library, error)) {
        if (resolvedPath(entry.path()) == path_) {
            return;
        }
    }
    create_symlink(path_, unusedSetPath(folders_.library, path_.stem().string()), error);
    if (error) {
        problems.warn(tr("{file}: is saved, but cannot be added to your level sets: {cause}", path_.string(),
                         error.message()));
    }
}

} // namespace minipong::editor
