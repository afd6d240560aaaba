#include "minipong/platform/system.hpp"

#include <SDL_stdinc.h>
#include <fcntl.h>
#include <unistd.h>

namespace minipong::platform {
namespace {

/// The XDG rules have a relative path count as none.
std::optional<data::Path> folderFrom(const char* variable) {
    const char* value = SDL_getenv(variable);
    return value != nullptr && data::Path(value).is_absolute() ? std::optional<data::Path>(value)
                                                               : std::nullopt;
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

std::optional<data::Path> configurationHome() {
    if (std::optional<data::Path> chosen = folderFrom("XDG_CONFIG_HOME")) {
        return chosen;
    }
    const std::optional<data::Path> home = folderFrom("HOME");
    return home ? std::optional(*home / ".config") : std::nullopt;
}

} // namespace minipong::platform
