#pragma once

#include "minipong/data/files.hpp"
#include "minipong/data/problems.hpp"

namespace minipong::storage {

/// Every game in progress and every record of a data folder.
struct FolderReport {
    std::size_t games;
    std::size_t records;
    std::string json; ///< One line.
};

/// Changes nothing in the folder. Throws FileError if it cannot be read.
FolderReport reportOn(const data::Path& dataFolder, data::Problems& problems);

} // namespace minipong::storage
