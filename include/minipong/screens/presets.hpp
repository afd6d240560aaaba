#pragma once

#include "minipong/base/files.hpp"
#include "minipong/base/text.hpp"

namespace minipong::screens {

/// A settings file, as the menus show it.
struct Preset {
    Path file;
    Text name;
    Text blurb{};
};

/// One that did not come with the game goes by its file's name.
Preset presetAt(const Path& file);

/// The name of the preset that a saved game began under; empty if that was any other settings file.
Text presetNameOf(const std::string& settingsFile);

} // namespace minipong::screens
