#pragma once

#include "minipong/data/files.hpp"

#include <optional>

namespace minipong::data {

/// Notices when a file has been saved, whether an editor writes into it or replaces it.
class FileWatch {
public:
    explicit FileWatch(Path file) : file_(std::move(file)), seen_(stamp()), reported_(seen_) {}

    /// Call about ten times a second. It is true once for each change, when the file has looked the same
    /// twice running, so that one in the middle of being written is not read.
    bool hasChanged();

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    Stamp stamp() const;

    Path file_;
    Stamp seen_;
    Stamp reported_;
};

} // namespace minipong::data
