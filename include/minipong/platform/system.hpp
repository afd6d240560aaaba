#pragma once

#include "minipong/data/files.hpp"

#include <functional>
#include <optional>

// Where the systems differ, and SDL does not cover for it. src/platform/posix and src/platform/windows each
// have a version.

namespace minipong::platform {

/// Connects standard output and error to the terminal that the game was started from. Returns false if
/// nobody will see them, as after a double-click on Windows.
bool connectToTerminal();

/// Runs `action` with its libraries' chatter on standard error thrown away.
void runQuietly(const std::function<void()>& action);

/// Where the user's programs keep their settings; nothing if the system has no such place.
std::optional<data::Path> configurationHome();

} // namespace minipong::platform
