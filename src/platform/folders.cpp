#include "minipong/platform/folders.hpp"

#include "minipong/data/system_text.hpp"
#include "minipong/platform/sdl.hpp"

namespace minipong::platform {
namespace {

using SdlString = Handle<char, SDL_free>;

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
    const SdlString folder(SDL_GetPrefPath("", "minipong"));
    return folder ? std::optional(data::pathOf(folder.get())) : std::nullopt;
}

std::vector<data::Path> foreignLevelFolders() {
    std::vector<data::Path> folders{"/usr/share/games/lbreakouthd/levels",
                                    "/usr/share/games/lbreakout2/levels"};
    if (const char* home = SDL_getenv("HOME")) {
        folders.push_back(data::pathOf(home) / ".lgames" / "lbreakout2-levels");
    }
    return folders;
}

bool openWithDesktop(const data::Path& file) {
    std::error_code unreadable;
    return SDL_OpenURL(weakly_canonical(absolute(file, unreadable), unreadable).string().c_str()) == 0;
}

} // namespace minipong::platform
