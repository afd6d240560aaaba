#include "minipong/platform/folders.hpp"

#include "minipong/data/text.hpp"
#include "minipong/platform/sdl.hpp"

#include <cctype>

namespace minipong::platform {
namespace {

using SdlString = Handle<char, SDL_free>;

} // namespace

Resources findResources() {
    const SdlString programFolder(required(SDL_GetBasePath(), "find the program's folder"));
    Resources resources{programFolder.get()};
    std::error_code unreadable;
    if (!is_directory(resources.icons(), unreadable)) {
        throw SystemError(fmt::format(text::kAssetsMissing, resources.root.string()));
    }
    return resources;
}

std::optional<data::Path> userDataFolder() {
    const SdlString folder(SDL_GetPrefPath("", "minipong"));
    return folder ? std::optional<data::Path>(folder.get()) : std::nullopt;
}

std::vector<data::Path> foreignLevelFolders() {
    std::vector<data::Path> folders{"/usr/share/games/lbreakouthd/levels",
                                    "/usr/share/games/lbreakout2/levels"};
    if (const char* home = SDL_getenv("HOME")) {
        folders.push_back(data::Path(home) / ".lgames" / "lbreakout2-levels");
    }
    return folders;
}

bool openWithDesktop(const data::Path& file) {
    std::error_code unreadable;
    std::string url = "file://";
    for (const char letter : weakly_canonical(file, unreadable).generic_string()) {
        const auto byte = static_cast<unsigned char>(letter);
        url += std::isalnum(byte) != 0 || letter == '/' || letter == '.' ? std::string{letter}
                                                                         : fmt::format("%{:02X}", byte);
    }
    return SDL_OpenURL(url.c_str()) == 0;
}

} // namespace minipong::platform
