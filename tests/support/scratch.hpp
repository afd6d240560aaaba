#pragma once

#include "minipong/data/files.hpp"
#include "minipong/data/problems.hpp"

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

    const data::Path& folder() const { return folder_; }
    data::Path operator/(const std::string& name) const { return folder_ / name; }

    data::Path write(const std::string& name, std::string_view bytes) const {
        create_directories((folder_ / name).parent_path());
        std::ofstream(folder_ / name, std::ios::binary) << bytes;
        return folder_ / name;
    }

    std::string read(const std::string& name) const { return data::readFile(folder_ / name).bytes; }

private:
    data::Path folder_;
};

inline std::string messagesOf(const data::Problems& problems) {
    std::string all;
    for (const data::Problem& problem : problems.all()) {
        all += problem.message + "\n";
    }
    return all;
}

} // namespace minipong::test
