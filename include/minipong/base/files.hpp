#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace minipong {

using Path = std::filesystem::path;

/// Every path that is not plain ASCII must be made with this: on Windows, Path takes a string for Latin-1.
inline Path pathOf(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

/// The one name of a file, which need not exist: absolute, with links followed. Use it in place of `absolute`
/// and `canonical`, which with MinGW take a network path for one on the current drive.
Path resolvedPath(const Path& path);

/// For settings and level sets.
inline constexpr std::size_t kMaxFileMegabytes = 16;
/// For saves and replays; those of the largest games that the settings allow stay below it.
inline constexpr std::size_t kMaxGameFileMegabytes = 256;

/// A file's bytes, with the name that messages call it by.
struct Source {
    std::string name;
    std::string bytes;
};

/// Throws FileError if the file is over the limit.
void requireSizeWithin(const Path& path, std::size_t maxMegabytes);

/// Throws FileError if the file cannot be read or is over the limit.
Source readFile(const Path& path, std::size_t maxMegabytes = kMaxFileMegabytes);

/// Folders whose files are listed together.
using FolderGroup = std::vector<Path>;

/// The visible files of each group in turn, by name. A file with the name and the content of an earlier one
/// is left out, and a folder that cannot be read has none.
std::vector<Path> distinctFilesIn(const std::vector<FolderGroup>& groups);

/// Throws FileError if there is such a file and it is read-only, even for a user who could override that.
void requireWritable(const Path& path);

/// Replaces a file so that a crash at any moment leaves the old content or the new. The file keeps its
/// permissions, but they do not protect it: see requireWritable. Throws FileError.
void writeFileSafely(const Path& path, std::string_view bytes);

} // namespace minipong
