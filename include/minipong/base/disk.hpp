#pragma once

#include "minipong/base/files.hpp"

#include <cstdint>
#include <cstdio>
#include <memory>

// What the standard library cannot do with files. src/data/posix and src/data/windows each have a version.

namespace minipong {

struct FileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

enum class Access : std::uint8_t { read, write, update };

/// Null, with errno set, if that fails.
File openFile(const Path& path, Access access);

/// Returns once what was written would outlast a power cut; false, with errno set, if that fails.
bool flushToDisk(std::FILE* file);

int processId();

/// Holds a folder against other copies of the game. The system lets go if this one is killed.
class FolderLock {
public:
    explicit FolderLock(const Path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock(FolderLock&&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    FolderLock& operator=(FolderLock&&) = delete;

private:
    int descriptor_;
};

} // namespace minipong
