#pragma once

#include "minipong/settings/layer.hpp"
#include "minipong/settings/perk_file.hpp"

namespace minipong::settings {

/// The layers that make up the settings, lowest first: built-in defaults, the mode's defaults, the theme,
/// the preset under a tutorial file, the settings file, the options, and the command line.
class SettingsStack {
public:
    /// `configFolder` holds presets/ and themes/, and `usualFile` is the player's init.json.
    SettingsStack(Path configFolder, Path usualFile)
        : configFolder_(std::move(configFolder)), usualFile_(std::move(usualFile)) {
        findPerkFiles();
    }

    /// Takes what is valid in the file. One that cannot be read at all is an error, and changes nothing.
    void loadFile(const Path& path, Problems& problems);

    /// Its perks lie over the game's own, and over those beside the usual file and the settings file.
    void addPerkFile(const Path& path);
    /// All copies of a stack share them.
    PerkFiles& perkFiles() const { return *perkFiles_; }

    /// Their files, by name.
    std::vector<Path> presets() const;
    /// The file of a preset. Throws FileError, listing the presets, if there is none of that name.
    Path presetPath(const std::string& name) const;

    void setOptions(Layer options) { options_ = std::move(options); }
    void setCommandLine(Layer commandLine) { commandLine_ = std::move(commandLine); }

    const Path& path() const { return path_; }

    /// False for a preset or a file from the command line.
    bool isUsualFile() const;
    const Layer& file() const { return file_; }

    /// The mode to open in; nothing for the title.
    std::optional<game::Mode> startMode() const;

    /// Values that cannot work together are reported, and replaced so that the game can be played. Those
    /// of the file that have no effect are warned of.
    Settings resolve(game::Mode mode, Problems& problems) const;

private:
    Settings stacked(game::Mode mode, const Layer& theme) const;

    /// The highest layer that gives `path` to that mode; null if a default stands.
    const Layer* giverOf(const std::string& path, game::Mode mode) const;
    Citation cite(const std::string& path, game::Mode mode) const;

    void findPerkFiles();
    void attachPerks(game::Rules& rules, Problems& problems) const;
    void warnOfIdleValues(game::Mode mode, Problems& problems) const;
    void warnOfClashes(const Settings& settings, Problems& problems) const;

    Path configFolder_;
    Path usualFile_;
    Path path_;
    Path addedPerks_;
    std::shared_ptr<PerkFiles> perkFiles_;
    std::optional<game::Mode> tutorialScene_;
    Layer underTutorial_;
    Layer file_;
    Layer options_;
    Layer commandLine_;
};

} // namespace minipong::settings
