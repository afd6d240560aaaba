#pragma once

#include "minipong/base/files.hpp"

namespace minipong {

/// Notices when a file has been saved, whether an editor writes into it or replaces it.
class FileWatch {
public:
    explicit FileWatch(Path file);

    /// Call about ten times a second. It is true once for each change, when the file has looked the same
    /// twice running, so that one in the middle of being written is not read.
    bool hasChanged();

private:
    struct Stamp {
        std::filesystem::file_time_type time{};
        std::uintmax_t size = 0;
        std::size_t hash = 0; ///< Of the content.

        bool operator==(const Stamp&) const = default;
    };

    Stamp look();

    Path file_;
    int readsLeft_ = 0;
    Stamp seen_;
    Stamp reported_;
};

} // namespace minipong
