#pragma once

#include "minipong/data/files.hpp"
#include "minipong/data/problems.hpp"

#include <future>
#include <optional>
#include <vector>

namespace minipong::platform {

/// Where the game's own files are.
struct Resources {
    data::Path root;
    bool isInstalled = false; ///< If so, the next upgrade replaces all of them.

    data::Path config() const { return root / "config"; }
    data::Path fonts() const { return root / "fonts"; }
    data::Path icons() const { return root / "assets" / "icons"; }
    data::Path levels() const { return root / "assets" / "levels"; }
    data::Path sounds() const { return root / "assets" / "sounds"; }
    data::Path campaign() const { return levels() / "campaign.json"; }
};

/// Beside the program or in ../share/minipong, wherever it was started from. Throws SystemError if they are
/// in neither.
Resources findResources();

/// The user's folder for records and options, which may not exist yet; nothing if the system has none.
std::optional<data::Path> userDataFolder();

/// Creates that folder, for the user's eyes only, and copies in what version 1.0 kept in the wrong place.
void provideUserDataFolder(data::Problems& problems);

/// Where other Breakout games keep level sets that this one can play.
std::vector<data::Path> foreignLevelFolders();

/// Hands a file to the program that the desktop has for it, without waiting. The result turns false if
/// that fails; after a success it may stay open until the program is closed.
std::future<bool> openWithDesktop(const data::Path& file);

} // namespace minipong::platform
