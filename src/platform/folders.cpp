#include "minipong/platform/folders.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/platform/sdl.hpp"
#include "minipong/platform/system.hpp"

#include <thread>

namespace minipong::platform {
namespace {

namespace fs = std::filesystem;

using SdlString = Handle<char, SDL_free>;

constexpr const char* kFolderName = "minipong";

/// Replaces nothing, and leaves `stray` as it is.
void copyStrayData(const Path& stray, const Path& folder, Problems& problems) {
    // Copying twice would bring back what the player has since deleted.
    const Path receipt = folder / (".copied-" + fingerprint(stray.string()));
    std::error_code error;
    if (!is_directory(stray, error) || equivalent(stray, folder, error) || exists(receipt, error)) {
        return;
    }
    try {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(stray)) {
            const Path target = folder / entry.path().lexically_relative(stray);
            if (is_directory(entry.symlink_status())) {
                create_directory(target);
            } else if (!exists(symlink_status(target))) {
                fs::copy(entry, target, fs::copy_options::copy_symlinks);
            }
        }
        writeFileSafely(receipt, stray.string());
        problems.warn(
            tr("an earlier version kept your data in {old}; what {folder} lacked has been copied there",
               stray.string(), folder.string()));
    } catch (const std::runtime_error& failure) {
        problems.warn(
            tr("an earlier version kept your data in {old}, which cannot be copied to {folder}: {cause}",
               stray.string(), folder.string(), messageOf(failure)));
    }
}

} // namespace

Resources findResources() {
    const SdlString programFolder(required(SDL_GetBasePath(), Phrase("find the program's folder")));
    // SDL ends the folder with a separator, which the first parent_path() takes off.
    const Path beside = pathOf(programFolder.get()).parent_path();
    std::error_code unreadable;
    for (const Resources& resources :
         {Resources{beside, false}, Resources{beside.parent_path() / "share" / "minipong", true}}) {
        if (is_directory(resources.icons(), unreadable)) {
            return resources;
        }
    }
    throw SystemError(tr("cannot find the folder \"assets\" in {folder}; unpack the whole archive, and start "
                         "the game from there",
                         beside.string()));
}

std::optional<Path> userDataFolder() {
    const std::optional<Path> home = dataHome();
    return home ? std::optional(*home / kFolderName) : std::nullopt;
}

void provideUserDataFolder(Problems& problems) {
    const std::optional<Path> folder = userDataFolder();
    if (!folder) {
        return;
    }
    std::error_code reportedByTheFirstWrite;
    if (create_directories(*folder, reportedByTheFirstWrite)) {
        permissions(*folder, fs::perms::owner_all, reportedByTheFirstWrite);
    }
    for (const Path& home : mistakenDataHomes()) {
        copyStrayData(resolvedPath(home / kFolderName), *folder, problems);
    }
}

std::vector<Path> foreignLevelFolders() {
    std::vector<Path> folders{"/usr/share/games/lbreakouthd/levels", "/usr/share/games/lbreakout2/levels"};
    if (const char* home = SDL_getenv("HOME")) {
        folders.push_back(pathOf(home) / ".lbreakouthd" / "levels");
        folders.push_back(pathOf(home) / ".lgames" / "lbreakout2-levels");
    }
    return folders;
}

std::future<bool> openWithDesktop(const Path& file) {
    // Not std::async, whose future would keep the game from closing before the editor does.
    std::packaged_task<bool(const Path&)> opening(runDesktopOpener);
    std::future<bool> opened = opening.get_future();
    std::thread(std::move(opening), resolvedPath(file)).detach();
    return opened;
}

} // namespace minipong::platform
