#pragma once

#include "minipong/base/files.hpp"
#include "minipong/base/problems.hpp"

#include <future>
#include <optional>
#include <vector>

namespace minipong::platform {

/// Where the game's own files are.
struct Resources {
    Path root;
    bool isInstalled = false; ///< If so, the next upgrade replaces all of them.

    Path config() const { return root / "config"; }
    Path fonts() const { return root / "fonts"; }
    Path icons() const { return root / "assets" / "icons"; }
    Path levels() const { return root / "assets" / "levels"; }
    Path places() const { return root / "assets" / "places"; }
    Path sounds() const { return root / "assets" / "sounds"; }
    Path campaign() const { return levels() / "campaign.json"; }
    Path bonusRounds() const { return levels() / "bonus.json"; }
    Path gauntlet() const { return levels() / "gauntlet.json"; }
};

/// Beside the program or in ../share/minipong, wherever it was started from. Throws SystemError if they are
/// in neither.
Resources findResources();

/// The user's folder for records and options, which may not exist yet; nothing if the system has none.
std::optional<Path> userDataFolder();

/// Creates that folder, for the user's eyes only, and copies in what version 1.0 kept in the wrong place.
void provideUserDataFolder(Problems& problems);

/// Where other Breakout games keep level sets that this one can play.
std::vector<Path> foreignLevelFolders();

/// Hands a file to the program that the desktop has for it, without waiting. The result turns false if
/// that fails; after a success it may stay open until the program is closed.
std::future<bool> openWithDesktop(const Path& file);

} // namespace minipong::platform
