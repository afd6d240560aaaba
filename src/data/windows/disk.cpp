#include "minipong/data/disk.hpp"

#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <sys/stat.h>
#include <windows.h>

#include <array>

namespace minipong::data {

File openFile(const Path& path, Access access) {
    constexpr std::array kModes{L"rb", L"wb", L"r+b"};
    return File(_wfopen(path.c_str(), kModes.at(static_cast<std::size_t>(access))));
}

bool flushToDisk(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

int processId() {
    return _getpid();
}

// A folder cannot be locked here, so a file in it stands in.
FolderLock::FolderLock(const Path& folder)
    : descriptor_(
          _wopen((folder / ".lock").c_str(), _O_CREAT | _O_RDWR | _O_NOINHERIT, _S_IREAD | _S_IWRITE)) {
    OVERLAPPED fromTheStart{};
    // The C library hands the handle out as a number.
    // NOLINTNEXTLINE(performance-no-int-to-ptr,cppcoreguidelines-pro-type-reinterpret-cast)
    LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor_)), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0,
               &fromTheStart);
}

FolderLock::~FolderLock() {
    _close(descriptor_);
}

} // namespace minipong::data
