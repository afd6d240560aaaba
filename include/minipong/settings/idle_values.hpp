#pragma once

#include "minipong/settings/layer.hpp"

#include <functional>

/// Finds the values in a settings file that are valid, and yet change nothing.
namespace minipong::settings {

/// How a settings file is played.
struct FileUse {
    std::vector<game::Mode> startModes; ///< Empty if it opens on the title, and so is for every mode.
    std::function<Settings(game::Mode)> settingsIn;
    std::function<Layer()> tutorial; ///< The preset, whose values count as the defaults for captions.
};

/// Whether it lists the settings wholesale, as `check --json` does, so that its keys show no intent.
bool isListing(const Layer& file);

/// Warns of values whose needs are not met in any mode that they are for. A general one that only restates
/// its default is passed over, so that a file can show what there is to change.
void warnOfIgnoredValues(const Layer& file, const FileUse& use, Problems& problems);

/// Warns of general values that the file's section for `mode` cancels by restating a default.
void warnOfCancelledValues(const Layer& file, game::Mode mode, Problems& problems);

} // namespace minipong::settings
