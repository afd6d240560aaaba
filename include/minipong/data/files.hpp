#pragma once

#include <filesystem>
#include <string>

namespace minipong::data {

using Path = std::filesystem::path;

inline constexpr std::size_t kMaxFileMegabytes = 16;

/// A file's bytes, with the name that messages call it by.
struct Source {
    std::string name;
    std::string bytes;
};

/// Throws FileError if the file cannot be read or is over the limit.
Source readFile(const Path& path);

/// Replaces a file so that a crash at any moment leaves the old content or the new. Throws FileError.
void writeFileSafely(const Path& path, std::string_view bytes);

} // namespace minipong::data
