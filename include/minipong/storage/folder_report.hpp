#pragma once

#include "minipong/base/files.hpp"
#include "minipong/base/problems.hpp"

namespace minipong::storage {

/// Every game in progress and every record of a data folder.
struct FolderReport {
    std::size_t games;
    std::size_t records;
    std::string json; ///< One line.
};

/// Changes nothing in the folder. Throws FileError if it cannot be read.
FolderReport reportOn(const Path& dataFolder, Problems& problems);

} // namespace minipong::storage
