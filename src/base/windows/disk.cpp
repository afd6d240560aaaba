#include "minipong/base/disk.hpp"

#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <sys/stat.h>
#include <windows.h>

#include <array>
#include <optional>

namespace minipong {
namespace {

/// In characters.
constexpr DWORD kLongestPath = 32'768;

Path absolutePath(const Path& path) {
    std::wstring full(kLongestPath, L'\0');
    full.resize(GetFullPathNameW(path.c_str(), kLongestPath, full.data(), nullptr));
    return full.empty() ? path : Path(full);
}

/// What the system calls a file or folder that exists.
std::optional<Path> finalPath(const Path& path) {
    HANDLE file = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE) { // NOLINT(performance-no-int-to-ptr): the system's own macro.
        return std::nullopt;
    }
    std::wstring name(kLongestPath, L'\0');
    name.resize(GetFinalPathNameByHandleW(file, name.data(), kLongestPath, VOLUME_NAME_DOS));
    CloseHandle(file);

    constexpr std::wstring_view kNetworkPrefix = LR"(\\?\UNC\)";
    constexpr std::wstring_view kDrivePrefix = LR"(\\?\)";
    if (name.starts_with(kNetworkPrefix)) {
        return LR"(\\)" + name.substr(kNetworkPrefix.size());
    }
    const Path onDrive = name.starts_with(kDrivePrefix) ? name.substr(kDrivePrefix.size()) : L"";
    return onDrive.is_absolute() ? std::optional(onDrive) : std::nullopt;
}

} // namespace

Path resolvedPath(const Path& path) {
    Path full = absolutePath(path);
    for (Path start = full; start.has_relative_path(); start = start.parent_path()) {
        if (const std::optional<Path> real = finalPath(start)) {
            return start == full ? *real : *real / full.lexically_relative(start);
        }
    }
    return full;
}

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

} // namespace minipong
