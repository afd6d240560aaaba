#include "minipong/platform/folders.hpp"

#include "minipong/data/strings.hpp"
#include "minipong/data/system_text.hpp"
#include "minipong/platform/sdl.hpp"
#include "minipong/platform/system.hpp"

#include <thread>

namespace minipong::platform {
namespace {

namespace fs = std::filesystem;

using SdlString = Handle<char, SDL_free>;

constexpr const char* kFolderName = "minipong";

/// Replaces nothing, and leaves `stray` as it is.
void copyStrayData(const data::Path& stray, const data::Path& folder, data::Problems& problems) {
    // Copying twice would bring back what the player has since deleted.
    const data::Path receipt = folder / (".copied-" + data::fingerprint(stray.string()));
    std::error_code error;
    if (!is_directory(stray, error) || equivalent(stray, folder, error) || exists(receipt, error)) {
        return;
    }
    try {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(stray)) {
            const data::Path target = folder / entry.path().lexically_relative(stray);
            if (is_directory(entry.symlink_status())) {
                create_directory(target);
            } else if (!exists(symlink_status(target))) {
                fs::copy(entry, target, fs::copy_options::copy_symlinks);
            }
        }
        data::writeFileSafely(receipt, stray.string());
        problems.warn(fmt::format(text::kStrayDataCopied, stray.string(), folder.string()));
    } catch (const std::runtime_error& failure) {
        problems.warn(
            fmt::format(text::kStrayDataNotCopied, stray.string(), folder.string(), failure.what()));
    }
}

} // namespace

Resources findResources() {
    const SdlString programFolder(required(SDL_GetBasePath(), "find the program's folder"));
    // SDL ends the folder with a separator, which the first parent_path() takes off.
    const data::Path beside = data::pathOf(programFolder.get()).parent_path();
    std::error_code unreadable;
    for (const Resources& resources :
         {Resources{beside, false}, Resources{beside.parent_path() / "share" / "minipong", true}}) {
        if (is_directory(resources.icons(), unreadable)) {
            return resources;
        }
    }
    throw SystemError(fmt::format(text::kAssetsMissing, beside.string()));
}

std::optional<data::Path> userDataFolder() {
    const std::optional<data::Path> home = dataHome();
    return home ? std::optional(*home / kFolderName) : std::nullopt;
}

void provideUserDataFolder(data::Problems& problems) {
    const std::optional<data::Path> folder = userDataFolder();
    if (!folder) {
        return;
    }
    std::error_code reportedByTheFirstWrite;
    if (create_directories(*folder, reportedByTheFirstWrite)) {
        permissions(*folder, fs::perms::owner_all, reportedByTheFirstWrite);
    }
    for (const data::Path& home : mistakenDataHomes()) {
        copyStrayData(data::resolvedPath(home / kFolderName), *folder, problems);
    }
}

std::vector<data::Path> foreignLevelFolders() {
    std::vector<data::Path> folders{"/usr/share/games/lbreakouthd/levels",
                                    "/usr/share/games/lbreakout2/levels"};
    if (const char* home = SDL_getenv("HOME")) {
        folders.push_back(data::pathOf(home) / ".lbreakouthd" / "levels");
        folders.push_back(data::pathOf(home) / ".lgames" / "lbreakout2-levels");
    }
    return folders;
}

std::future<bool> openWithDesktop(const data::Path& file) {
    // Not std::async, whose future would keep the game from closing before the editor does.
    std::packaged_task<bool(const data::Path&)> opening(runDesktopOpener);
    std::future<bool> opened = opening.get_future();
    std::thread(std::move(opening), data::resolvedPath(file)).detach();
    return opened;
}

} // namespace minipong::platform
