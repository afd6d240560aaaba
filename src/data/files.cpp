#include "minipong/data/files.hpp"

#include "minipong/data/problems.hpp"
#include "minipong/data/text.hpp"

#include <unistd.h>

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

void writeFileSafely(const Path& path, std::string_view bytes) {
    const Path temporary = fmt::format("{}.{}.tmp", path.string(), getpid());
    const File file(std::fopen(temporary.c_str(), "wb"));
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0 || fsync(fileno(file.get())) != 0 ||
        std::rename(temporary.c_str(), path.c_str()) != 0) {
        const std::string cause = lastSystemError();
        static_cast<void>(std::remove(temporary.c_str()));
        throw FileError(fmt::format(text::kCannotWrite, path.string(), cause));
    }
}

} // namespace minipong::data
