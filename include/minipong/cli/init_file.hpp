#pragma once

#include "minipong/base/problems.hpp"
#include "minipong/platform/folders.hpp"

namespace minipong::cli {

/// The init.json that the player edits. That is the game's own, unless it cannot be written or an upgrade
/// would replace it; then it is the player's copy, once there is one.
Path usualSettingsFile(const platform::Resources& resources);

/// Makes that copy if it is needed and missing, and keeps the schema beside it up to date.
void provideSettingsFile(const platform::Resources& resources, Problems& problems);

} // namespace minipong::cli
