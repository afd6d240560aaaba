#pragma once

#include "minipong/app/notices.hpp"
#include "minipong/data/preferences.hpp"
#include "minipong/data/settings_stack.hpp"

namespace minipong::app {

/// The settings while the window is open: the files, with the player's choices over them.
class Configuration {
public:
    /// `fileProblems` are those found while the stack was loaded.
    Configuration(data::SettingsStack stack, data::Problems fileProblems,
                  const std::optional<data::Path>& dataFolder, Notices& notices);

    /// Valid until the next change.
    const data::Settings& of(game::Mode mode);

    /// `value` is JSON text.
    void choose(const std::string& path, const std::string& value);
    void forget(const std::vector<std::string>& paths);

    void loadFile(const data::Path& file);
    const data::Path& file() const { return stack_.path(); }

    /// Goes up with every change.
    int revision() const { return revision_; }

private:
    void refresh();

    data::SettingsStack stack_;
    data::Problems fileProblems_;
    data::Problems standing_; ///< Those and what the modes resolved so far have added.
    Notices* notices_;
    data::Problems passing_;
    data::Preferences preferences_;
    data::EnumArray<game::Mode, std::optional<data::Settings>> resolved_;
    int revision_ = 0;
};

} // namespace minipong::app
