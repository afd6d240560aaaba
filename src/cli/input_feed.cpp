#include "minipong/cli/input_feed.hpp"

#include "minipong/app/report.hpp"
#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/cli/input_line.hpp"

#include <span>

namespace minipong::cli {

bool InputFeed::advance(const game::World& world) {
    std::array<char, kMaxInputLineBytes + 1> line{};
    std::string name;
    while (trimmed(line.data()).empty()) {
        name = tr("standard input, line {line}", ++lineNumber_).english();
        if (lines_->getline(line.data(), line.size())) {
            continue;
        }
        if (lines_->eof()) {
            return false;
        }
        throw FileError(tr("{line}: is longer than the limit of {limit} bytes", name, kMaxInputLineBytes));
    }
    const std::size_t told = warnings_.all().size();
    input_ = readInputLine({name, line.data()}, world, warnings_);
    std::ranges::for_each(std::span(warnings_.all()).subspan(told), app::printProblem);
    return true;
}

} // namespace minipong::cli
