#pragma once

#include "minipong/base/files.hpp"

#include <functional>
#include <optional>
#include <vector>

// Where the systems differ, and SDL does not cover for it. src/platform/posix and src/platform/windows each
// have a version.

namespace minipong::platform {

/// Connects standard output and error to the terminal that the game was started from. Returns false if
/// nobody will see them, as after a double-click on Windows.
bool connectToTerminal();

/// Runs `action` with its libraries' chatter on standard error thrown away.
void runQuietly(const std::function<void()>& action);

/// Where the user's programs keep their settings; nothing if the system has no such place.
std::optional<Path> configurationHome();

/// Where they keep their data, likewise.
std::optional<Path> dataHome();

/// What version 1.0 may have taken for that place instead.
std::vector<Path> mistakenDataHomes();

/// Has the desktop open a file, given by its absolute path. Returns false if that fails. It may not return
/// until the file's program is closed.
bool runDesktopOpener(const Path& file);

/// Whether there is a sound server of the kind that can come and go while the game runs.
bool hasSoundServer();

/// From now on, sends kFrameHeldEvent on systems where holding the window's frame stops the program.
void reportFrameHeld();

} // namespace minipong::platform
