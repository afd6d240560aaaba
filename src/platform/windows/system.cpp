#include "minipong/platform/system.hpp"

#include "minipong/platform/sdl.hpp"

#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <windows.h>

#include <array>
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

std::optional<Path> configurationHome() {
    const wchar_t* folder = _wgetenv(L"APPDATA");
    return folder != nullptr ? std::optional<Path>(folder) : std::nullopt;
}

std::optional<Path> dataHome() {
    std::array<wchar_t, MAX_PATH> folder{};
    return SHGetFolderPathW(nullptr, CSIDL_APPDATA, nullptr, SHGFP_TYPE_CURRENT, folder.data()) == S_OK
               ? std::optional<Path>(folder.data())
               : std::nullopt;
}

std::vector<Path> mistakenDataHomes() {
    return {};
}

bool runDesktopOpener(const Path& file) {
    return SDL_OpenURL(file.string().c_str()) == 0;
}

bool hasSoundServer() {
    return false;
}

// A press on the frame starts a loop of the system's own, which lasts for the drag or the window's menu.
void reportFrameHeld() {
    const auto hook = [](void* /*data*/, void* /*window*/, unsigned message, Uint64 /*where*/,
                         Sint64 /*place*/) {
        if (message == WM_NCLBUTTONDOWN || message == WM_NCRBUTTONDOWN) {
            SDL_Event event{};
            event.type = kFrameHeldEvent;
            SDL_PushEvent(&event);
        }
    };
    SDL_SetWindowsMessageHook(hook, nullptr);
}

} // namespace minipong::platform
