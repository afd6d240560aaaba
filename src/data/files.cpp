#include "minipong/data/files.hpp"

#include "minipong/data/problems.hpp"
#include "minipong/data/strings.hpp"
#include "minipong/data/text.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

namespace minipong::data {
namespace {

struct FileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

} // namespace

Source readFile(const Path& path, std::size_t maxMegabytes) {
    Source source{.name = path.string(), .bytes = {}};
    const File file(std::fopen(path.c_str(), "rb"));
    std::array<char, 1U << 16U> block{};
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        source.bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (source.bytes.size() > maxMegabytes << 20U) {
            throw FileError(fmt::format(text::kFileTooLarge, source.name, maxMegabytes));
        }
    }
    if (!file || std::ferror(file.get()) != 0) {
        throw FileError(fmt::format(text::kCannotRead, source.name, lastSystemError()));
    }
    return source;
}

std::vector<Path> filesIn(const std::vector<Path>& folders) {
    std::vector<Path> files;
    std::error_code unreadable;
    for (const Path& folder : folders) {
        for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
            if (entry.is_regular_file(unreadable) && !entry.path().filename().string().starts_with('.')) {
                files.push_back(entry.path());
            }
        }
    }
    std::ranges::stable_sort(files, {}, [](const Path& file) { return lowerCase(file.filename().string()); });
    return files;
}

void writeFileSafely(const Path& path, std::string_view bytes) {
    // A link stays a link, and a device or a pipe is never replaced by a file.
    std::error_code missing;
    const Path target = exists(path, missing) ? weakly_canonical(path, missing) : path;
    if (is_other(path, missing)) {
        throw FileError(fmt::format(text::kCannotWrite, path.string(), text::kNotAFile));
    }
    const Path temporary = fmt::format("{}.{}.tmp", target.string(), getpid());
    const File file(std::fopen(temporary.c_str(), "wb"));
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0 || fsync(fileno(file.get())) != 0 ||
        std::rename(temporary.c_str(), target.c_str()) != 0) {
        const std::string cause = lastSystemError();
        static_cast<void>(std::remove(temporary.c_str()));
        throw FileError(fmt::format(text::kCannotWrite, path.string(), cause));
    }
}

} // namespace minipong::data
