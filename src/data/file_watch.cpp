#include "minipong/data/file_watch.hpp"

#include <utility>

namespace minipong::data {

bool FileWatch::hasChanged() {
    const Stamp now = stamp();
    const bool settled = std::exchange(seen_, now) == now;
    return settled && std::exchange(reported_, now) != now;
}

FileWatch::Stamp FileWatch::stamp() const {
    std::error_code missing;
    return {last_write_time(file_, missing), file_size(file_, missing)};
}

} // namespace minipong::data
