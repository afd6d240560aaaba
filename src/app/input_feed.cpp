#include "minipong/app/input_feed.hpp"

#include "minipong/app/report.hpp"
#include "minipong/data/input_line.hpp"
#include "minipong/data/strings.hpp"
#include "minipong/data/text.hpp"

#include <span>

namespace minipong::app {

bool InputFeed::advance(const game::World& world) {
    std::array<char, data::kMaxInputLineBytes + 1> line{};
    std::string name;
    while (data::trimmed(line.data()).empty()) {
        name = fmt::format(text::kInputLine, ++lineNumber_);
        if (lines_->getline(line.data(), line.size())) {
            continue;
        }
        if (lines_->eof()) {
            return false;
        }
        throw data::FileError(fmt::format(text::kInputTooLong, name, data::kMaxInputLineBytes));
    }
    const std::size_t told = warnings_.all().size();
    input_ = data::readInputLine({name, line.data()}, world, warnings_);
    std::ranges::for_each(std::span(warnings_.all()).subspan(told), printProblem);
    return true;
}

} // namespace minipong::app
