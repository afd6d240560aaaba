#include "minipong/platform/system.hpp"

#include <SDL_stdinc.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

namespace minipong::platform {
namespace {

/// The XDG rules have a relative path count as none.
std::optional<Path> folderFrom(const char* variable) {
    const char* value = SDL_getenv(variable);
    return value != nullptr && Path(value).is_absolute() ? std::optional<Path>(value) : std::nullopt;
}

std::optional<Path> xdgFolder(const char* variable, const char* belowHome) {
    if (std::optional<Path> chosen = folderFrom(variable)) {
        return chosen;
    }
    const std::optional<Path> home = folderFrom("HOME");
    return home ? std::optional(*home / belowHome) : std::nullopt;
}

} // namespace

bool connectToTerminal() {
    return true;
}

void runQuietly(const std::function<void()>& action) {
    const int errors = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    action();
    dup2(errors, STDERR_FILENO);
    close(nowhere);
    close(errors);
}

std::optional<Path> configurationHome() {
    return xdgFolder("XDG_CONFIG_HOME", ".config");
}

std::optional<Path> dataHome() {
    return xdgFolder("XDG_DATA_HOME", ".local/share");
}

std::vector<Path> mistakenDataHomes() {
    const char* value = SDL_getenv("XDG_DATA_HOME");
    if (value == nullptr || Path(value).is_absolute()) {
        return {};
    }
    if (*value == '\0') {
        return {"/"};
    }
    // It was below the folder that the game was started in, which from a desktop's menu is the home.
    return {value, folderFrom("HOME").value_or(".") / value};
}

// SDL_OpenURL reports success whatever becomes of xdg-open.
bool runDesktopOpener(const Path& file) {
    std::string program = "xdg-open";
    std::string argument = file.string();
    const std::array<char*, 3> arguments{program.data(), argument.data(), nullptr};

    // With no desktop, xdg-open may pick a program that would wait unseen for the terminal's keys.
    posix_spawn_file_actions_t noInput{};
    posix_spawn_file_actions_init(&noInput);
    posix_spawn_file_actions_addopen(&noInput, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    pid_t child = 0;
    const bool started =
        posix_spawnp(&child, program.c_str(), &noInput, nullptr, arguments.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&noInput);

    int status = 0;
    if (started) {
        waitpid(child, &status, 0);
    }
    return started && status == 0;
}

bool hasSoundServer() {
    const std::optional<Path> sockets = folderFrom("XDG_RUNTIME_DIR");
    std::error_code missing;
    return sockets &&
           (exists(*sockets / "pulse/native", missing) || exists(*sockets / "pipewire-0", missing));
}

void reportFrameHeld() {}

} // namespace minipong::platform
