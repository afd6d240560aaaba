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
    return memberOf(document, "levels") != nullptr ? FileKind::levelSet : FileKind::settings;
}

} // namespace minipong::content
