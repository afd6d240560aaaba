#pragma once

#include "minipong/app/notices.hpp"
#include "minipong/base/file_watch.hpp"
#include "minipong/settings/settings_stack.hpp"
#include "minipong/storage/preferences.hpp"
#include "minipong/storage/saved_game.hpp"

#include <utility>

namespace minipong::app {

/// The settings while the window is open: the files, with the player's choices over them.
class Configuration {
public:
    /// `fileProblems` are those found while the stack was loaded.
    Configuration(settings::SettingsStack stack, Problems fileProblems, const std::optional<Path>& dataFolder,
                  Notices& notices);

    ~Configuration();
    Configuration(const Configuration&) = delete;
    Configuration& operator=(const Configuration&) = delete;

    /// Valid until the next change.
    const settings::Settings& of(game::Mode mode);

    /// `value` is JSON text.
    void choose(const std::string& path, const std::string& value);
    void forget(const std::vector<std::string>& paths);

    void loadFile(const Path& file);
    void addPerkFile(const Path& file);
    /// The presets' files.
    std::vector<Path> presets() const { return stack_.presets(); }
    /// What one would come to, in the mode that it is for.
    settings::Settings settingsOfPreset(const Path& preset) const;
    /// Until leavePreset(), one gives the rules, and the look if it has one. The window, the controls and the
    /// sound stay the player's.
    void enterPreset(const Path& preset);
    void leavePreset();
    const Path& file() const { return stack_.path(); }

    /// Takes the file on again when it has been saved. A broken one leaves the last good settings in force.
    void watchFile(double seconds, game::Mode mode);

    /// That of a game that started now.
    storage::RuleSource ruleSource(game::Mode mode);

    bool fileHasErrors() const { return fileProblems_.hasErrors(); }

    /// True once after a saved file has changed the mode to open in.
    bool takeNewStartMode() { return std::exchange(hasNewStartMode_, false); }

    /// How often the file has been saved while the game ran.
    int reloads() const { return reloads_; }

    /// Goes up with every change.
    int revision() const { return revision_; }

private:
    settings::SettingsStack stackWith(const Path& preset, Problems& problems) const;
    void refresh();
    void watchPerks();
    /// The failure has been reported already.
    void retryPreferences();

    settings::SettingsStack stack_;
    std::optional<settings::SettingsStack> preset_;
    FileWatch watch_{stack_.path()};
    std::map<Path, FileWatch> perkWatches_;
    double sinceLook_ = 0;
    Problems fileProblems_;
    Problems standing_; ///< Those and what the modes resolved so far have added.
    Notices* notices_;
    Problems passing_;
    storage::Preferences preferences_;
    game::PerMode<std::optional<settings::Settings>> resolved_;
    double sinceRetry_ = 0; ///< Seconds.
    bool hasNewStartMode_ = false;
    int revision_ = 0;
    int reloads_ = 0;
};

} // namespace minipong::app
