#pragma once

#include "minipong/data/files.hpp"

namespace minipong::data {

enum class FileKind { settings, levelSet, replay };

/// Goes by the content, not the name. Throws FileError if the file is neither JSON nor an LBreakout set.
FileKind kindOf(const Source& source);

} // namespace minipong::data
