#include "minipong/data/file_kind.hpp"

#include "minipong/data/json.hpp"
#include "minipong/data/level_set.hpp"

#include <nlohmann/json.hpp>

namespace minipong::data {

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

} // namespace minipong::data
