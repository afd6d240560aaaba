#include "minipong/base/files.hpp"

#include "minipong/base/disk.hpp"
#include "minipong/base/problems.hpp"
#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <map>

namespace minipong {
namespace {

using std::filesystem::perms;

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

std::error_code writeThrough(const Path& path, std::string_view bytes, perms allowed) {
    const File file = openFile(path, Access::write);
    if (file && allowed != perms::unknown) {
        std::error_code unsupported; // As on a FAT drive.
        permissions(path, allowed, unsupported);
    }
    const bool written = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         flushToDisk(file.get());
    return written ? std::error_code() : lastSystemError();
}

std::vector<Path> filesIn(const FolderGroup& folders) {
    std::vector<Path> files;
    std::error_code unreadable;
    for (const Path& folder : folders) {
        for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
            if (entry.is_regular_file(unreadable) && !entry.path().filename().string().starts_with('.')) {
                files.push_back(entry.path());
            }
        }
    }
    std::ranges::stable_sort(files, {}, [](const Path& file) { return lowerCase(file.filename().string()); });
    return files;
}

bool haveSameContent(const Path& first, const Path& second) {
    try {
        return readFile(first).bytes == readFile(second).bytes;
    } catch (const FileError&) {
        return false;
    }
}

} // namespace

void requireSizeWithin(const Path& path, std::size_t maxMegabytes) {
    std::error_code unknown;
    const std::uintmax_t size = file_size(path, unknown);
    if (!unknown && size > maxMegabytes << 20U) {
        throw FileError(tr("{file}: is larger than the limit of {limit} MB", path.string(), maxMegabytes));
    }
}

Source readFile(const Path& path, std::size_t maxMegabytes) {
    requireSizeWithin(path, maxMegabytes);
    Source source{.name = path.string(), .bytes = {}};
    const File file = openFile(path, Access::read);
    std::array<char, 1U << 16U> block{};
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        source.bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        // A pipe has no size to ask for.
        if (source.bytes.size() > maxMegabytes << 20U) {
            throw FileError(tr("{file}: is larger than the limit of {limit} MB", source.name, maxMegabytes));
        }
    }
    if (!file || std::ferror(file.get()) != 0) {
        throw FileError(tr("{file}: cannot be read: {cause}", source.name, lastSystemError().message()));
    }
    return source;
}

std::vector<Path> distinctFilesIn(const std::vector<FolderGroup>& groups) {
    std::vector<Path> files;
    std::map<Path, std::vector<Path>> byName;
    for (const FolderGroup& group : groups) {
        for (const Path& file : filesIn(group)) {
            std::vector<Path>& namesakes = byName[file.filename()];
            if (std::ranges::none_of(namesakes,
                                     [&](const Path& other) { return haveSameContent(file, other); })) {
                namesakes.push_back(file);
                files.push_back(file);
            }
        }
    }
    return files;
}

void requireWritable(const Path& path) {
    std::error_code missing;
    const std::filesystem::file_status file = status(path, missing);
    if (!is_regular_file(file)) {
        return;
    }
    if ((file.permissions() & perms::owner_write) == perms::none) {
        throw WriteError(path.string(), tr("it is read-only"));
    }
    // It may be someone else's.
    if (!openFile(path, Access::update)) {
        throw WriteError(path.string(), lastSystemError().message());
    }
}

void writeFileSafely(const Path& path, std::string_view bytes) {
    // A link stays a link, and a device or a pipe is never replaced by a file.
    std::error_code missing;
    const Path target = resolvedPath(path);
    if (is_other(path, missing)) {
        throw WriteError(path.string(), tr("it is not an ordinary file"));
    }
    // Hidden, so that what a crash leaves behind is listed nowhere.
    const Path temporary =
        target.parent_path() / pathOf(fmt::format(".{}.{}.tmp", target.filename().string(), processId()));
    std::error_code failure = writeThrough(temporary, bytes, status(target, missing).permissions());
    if (!failure) {
        rename(temporary, target, failure);
    }
    if (failure) {
        // Windows does not remove a read-only file.
        permissions(temporary, perms::owner_write, missing);
        remove(temporary, missing);
        throw WriteError(path.string(), failure.message());
    }
}

} // namespace minipong
