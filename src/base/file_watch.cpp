#include "minipong/base/file_watch.hpp"

#include "minipong/base/problems.hpp"

#include <utility>

namespace minipong {
namespace {

/// File times are whole seconds with MinGW, and even ones on FAT, so a second save may leave the time as it
/// is. After a change the content is therefore compared too, for this many looks: three seconds.
constexpr int kReadsAfterChange = 30;

std::size_t hashOfContent(const Path& file) {
    try {
        // Reading a pipe would wait for its writer.
        std::error_code missing;
        return is_regular_file(file, missing) ? std::hash<std::string>()(readFile(file).bytes) : 0;
    } catch (const FileError&) {
        return 0;
    }
}

} // namespace

FileWatch::FileWatch(Path file) : file_(std::move(file)) {
    seen_ = look();
    reported_ = seen_;
}

bool FileWatch::hasChanged() {
    const Stamp now = look();
    const bool settled = std::exchange(seen_, now) == now;
    return settled && std::exchange(reported_, now) != now;
}

FileWatch::Stamp FileWatch::look() {
    std::error_code missing;
    Stamp now{last_write_time(file_, missing), file_size(file_, missing), seen_.hash};
    if (now != seen_) {
        readsLeft_ = kReadsAfterChange;
    }
    if (readsLeft_ > 0) {
        --readsLeft_;
        now.hash = hashOfContent(file_);
    }
    return now;
}

} // namespace minipong
