#include "minipong/content/file_kind.hpp"

#include "minipong/base/json.hpp"
#include "minipong/content/level_set.hpp"

#include <nlohmann/json.hpp>

namespace minipong::content {

FileKind kindOf(const Source& source) {
    if (isLBreakoutSet(source.bytes)) {
        return FileKind::levelSet;
    }
    const Json document = outlineOf(source);
    if (document.contains("replay")) {
        return FileKind::replay;
    }
    const auto has = [&](const char* key) { return memberOf(document, key) != nullptr; };
    if (has("levels")) {
        return FileKind::levelSet;
    }
    const bool hasPerks =
        std::ranges::any_of(std::array{"perks", "masteries", "curses", "steps", "feats", "families"}, has);
    return hasPerks && std::ranges::none_of(std::array{"game", "model", "view", "window"}, has)
               ? FileKind::perks
               : FileKind::settings;
}

} // namespace minipong::content
