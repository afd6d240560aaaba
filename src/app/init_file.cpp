#include "minipong/app/init_file.hpp"

#include "minipong/data/disk.hpp"
#include "minipong/platform/system.hpp"

namespace minipong::app {
namespace {

constexpr const char* kSettingsName = "init.json";
constexpr const char* kSchemaName = "init.schema.json";

std::optional<data::Path> folderForCopy(const platform::Resources& resources) {
    std::error_code unreadable;
    // In a build folder config/ is a link into the checkout, of which a copy would go stale.
    const bool editedInPlace =
        !resources.isInstalled && (is_symlink(resources.config(), unreadable) ||
                                   openFile(resources.config() / kSettingsName, data::Access::update));
    const std::optional<data::Path> home = platform::configurationHome();
    return home && !editedInPlace ? std::optional(*home / "minipong") : std::nullopt;
}

} // namespace

data::Path usualSettingsFile(const platform::Resources& resources) {
    std::error_code missing;
    const std::optional<data::Path> folder = folderForCopy(resources);
    return (folder && exists(*folder / kSettingsName, missing) ? *folder
                                                               : data::resolvedPath(resources.config())) /
           kSettingsName;
}

void provideSettingsFile(const platform::Resources& resources, data::Problems& problems) {
    std::error_code missing;
    const std::optional<data::Path> folder = folderForCopy(resources);
    if (!folder || !exists(resources.config() / kSettingsName, missing)) {
        return;
    }
    try {
        create_directories(*folder, missing);
        if (!exists(symlink_status(*folder / kSettingsName, missing))) {
            data::writeFileSafely(*folder / kSettingsName,
                                  data::readFile(resources.config() / kSettingsName).bytes);
        }
        const std::string schema = data::readFile(resources.config() / kSchemaName).bytes;
        if (!exists(*folder / kSchemaName, missing) ||
            data::readFile(*folder / kSchemaName).bytes != schema) {
            data::writeFileSafely(*folder / kSchemaName, schema);
        }
    } catch (const data::FileError& error) {
        problems.warn(error.what());
    }
}

} // namespace minipong::app
