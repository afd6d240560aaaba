#include "minipong/base/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>

namespace minipong {

Path resolvedPath(const Path& path) {
    std::error_code error;
    const Path full = absolute(path, error);
    if (error) {
        return path;
    }
    const Path real = weakly_canonical(full, error);
    return error ? full : real;
}

File openFile(const Path& path, Access access) {
    constexpr std::array kModes{"rb", "wb", "r+b"};
    return File(std::fopen(path.c_str(), kModes.at(static_cast<std::size_t>(access))));
}

bool flushToDisk(std::FILE* file) {
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

int processId() {
    return getpid();
}

FolderLock::FolderLock(const Path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
    close(descriptor_);
}

} // namespace minipong
