#pragma once

#include "minipong/settings/layer.hpp"
#include "minipong/storage/stored_file.hpp"

namespace minipong::storage {

/// What the player chose in the menus. The settings file is never rewritten for it: a choice lies over the
/// file until the file's own value for that setting changes.
class Preferences {
public:
    /// With no folder, choices last until the game closes.
    Preferences(const std::optional<Path>& dataFolder, Problems& problems);

    /// `value` is JSON text. `file` is the settings file that the choice overrules.
    void choose(const std::string& path, const std::string& value, const settings::Layer& file,
                Problems& problems);

    void forget(const std::vector<std::string>& paths, Problems& problems);

    /// Drops for good the choices that `file` has overtaken, so that they do not return with its old value.
    void dropOvertaken(const settings::Layer& file, Problems& problems);

    /// Tries again to store the choices that could not be.
    void retry(Problems& problems);

    /// The choices that `file` has not overtaken.
    settings::Layer over(const settings::Layer& file, Problems& problems) const;

private:
    struct Choice {
        std::string value;
        std::string fileGave; ///< The file's fingerprint for this setting at the time.

        /// A file that is silent on the setting, such as a preset, overtakes nothing.
        bool isOvertakenBy(const std::string& fileGives) const {
            return fileGives != fileGave && fileGives != "{}";
        }
    };

    using Choices = std::map<std::string, Choice>;

    static Choices read(const Json& document);
    using Edit = std::function<void(Choices&)>;

    void change(Edit edit, Problems& problems);

    std::optional<StoredFile> file_;
    Choices choices_;
    std::vector<Edit> unsaved_;
};

} // namespace minipong::storage
