#pragma once

#include "minipong/base/files.hpp"
#include "minipong/base/problems.hpp"

#include <cstdlib>
#include <fstream>

namespace minipong::test {

/// A temporary folder that goes with this object.
class Scratch {
public:
    Scratch() {
        std::string pattern = std::filesystem::temp_directory_path() / "minipong ä XXXXXX";
        folder_ = mkdtemp(pattern.data());
    }
    ~Scratch() { remove_all(folder_); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const Path& folder() const { return folder_; }
    Path operator/(const std::string& name) const { return folder_ / name; }

    Path write(const std::string& name, std::string_view bytes) const {
        create_directories((folder_ / name).parent_path());
        std::ofstream(folder_ / name, std::ios::binary) << bytes;
        return folder_ / name;
    }

    std::string read(const std::string& name) const { return readFile(folder_ / name).bytes; }

private:
    Path folder_;
};

inline std::string messagesOf(const Problems& problems) {
    std::string all;
    for (const Problem& problem : problems.all()) {
        all += problem.message.english() + "\n";
    }
    return all;
}

} // namespace minipong::test
