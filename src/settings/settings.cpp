#include "minipong/settings/settings.hpp"

namespace minipong::settings {

Settings defaultsFor(game::Mode mode) {
    return {.rules = defaultRulesOf(mode)};
}

std::optional<Path> findFile(const Settings& settings, const std::string& name) {
    const Path file = pathOf(name);
    for (const Path& candidate : {settings.folder / file, settings.folder / ".." / file, file}) {
        std::error_code unreadable;
        if (is_regular_file(candidate, unreadable)) {
            return candidate;
        }
    }
    return std::nullopt;
}

const std::string& ballImageFile(const Look& look) {
    const auto named = look.images.find(look.ballImage);
    return named == look.images.end() ? look.ballImage : named->second;
}

} // namespace minipong::settings
