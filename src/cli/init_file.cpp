#include "minipong/cli/init_file.hpp"

#include "minipong/base/disk.hpp"
#include "minipong/platform/system.hpp"

namespace minipong::cli {
namespace {

constexpr const char* kSettingsName = "init.json";
constexpr const char* kSchemaName = "init.schema.json";

std::optional<Path> folderForCopy(const platform::Resources& resources) {
    std::error_code unreadable;
    // In a build folder config/ is a link into the checkout, of which a copy would go stale.
    const bool editedInPlace =
        !resources.isInstalled && (is_symlink(resources.config(), unreadable) ||
                                   openFile(resources.config() / kSettingsName, Access::update));
    const std::optional<Path> home = platform::configurationHome();
    return home && !editedInPlace ? std::optional(*home / "minipong") : std::nullopt;
}

} // namespace

Path usualSettingsFile(const platform::Resources& resources) {
    std::error_code missing;
    const std::optional<Path> folder = folderForCopy(resources);
    return (folder && exists(*folder / kSettingsName, missing) ? *folder : resolvedPath(resources.config())) /
           kSettingsName;
}

void provideSettingsFile(const platform::Resources& resources, Problems& problems) {
    std::error_code missing;
    const std::optional<Path> folder = folderForCopy(resources);
    if (!folder || !exists(resources.config() / kSettingsName, missing)) {
        return;
    }
    try {
        create_directories(*folder, missing);
        if (!exists(symlink_status(*folder / kSettingsName, missing))) {
            writeFileSafely(*folder / kSettingsName, readFile(resources.config() / kSettingsName).bytes);
        }
        const std::string schema = readFile(resources.config() / kSchemaName).bytes;
        if (!exists(*folder / kSchemaName, missing) || readFile(*folder / kSchemaName).bytes != schema) {
            writeFileSafely(*folder / kSchemaName, schema);
        }
    } catch (const FileError& error) {
        problems.warn(messageOf(error));
    }
}

} // namespace minipong::cli
