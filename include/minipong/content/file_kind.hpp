#pragma once

#include "minipong/base/files.hpp"

#include <cstdint>

namespace minipong::content {

enum class FileKind : std::uint8_t { settings, levelSet, replay, perks };

/// Goes by the content, not the name. Throws FileError if the file is neither JSON nor an LBreakout set.
FileKind kindOf(const Source& source);

} // namespace minipong::content
