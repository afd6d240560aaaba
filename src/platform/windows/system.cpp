#include "minipong/platform/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>

namespace minipong::platform {
namespace {

/// A pipe or a file that the stream already goes to stays. Returns false if it ends up going nowhere.
bool attach(std::FILE* stream, bool hasTerminal) {
    if (_get_osfhandle(_fileno(stream)) > 0 && _isatty(_fileno(stream)) == 0) {
        return true;
    }
    // Wine's freopen refuses a stream that was never open.
    stream->_file = _open(hasTerminal ? "CONOUT$" : "NUL", _O_RDWR);
    return hasTerminal;
}

} // namespace

// A program that opens no console of its own also does not get that of its parent, unless it asks. It is
// denied if it has one after all.
bool connectToTerminal() {
    const bool hasTerminal =
        AttachConsole(ATTACH_PARENT_PROCESS) != 0 || GetLastError() == ERROR_ACCESS_DENIED;
    attach(stdout, hasTerminal);
    return attach(stderr, hasTerminal);
}

void runQuietly(const std::function<void()>& action) {
    action();
}

std::optional<data::Path> configurationHome() {
    const wchar_t* folder = _wgetenv(L"APPDATA");
    return folder != nullptr ? std::optional<data::Path>(folder) : std::nullopt;
}

} // namespace minipong::platform
