#include "minipong/base/problems.hpp"

#include <algorithm>

namespace minipong {

WriteError::WriteError(const std::string& file, Text cause)
    : FileError(tr("{file}: cannot be written: {cause}", file, cause)), cause_(std::move(cause)) {}

Text messageOf(const std::exception& error) {
    const auto* own = dynamic_cast<const Error*>(&error);
    return own != nullptr ? own->message() : error.what();
}

void Problems::add(Problem problem) {
    const bool firstError = problem.severity == Severity::error && !hasErrors_;
    hasErrors_ = hasErrors_ || firstError;
    if (firstError || (!isFull() && !std::ranges::contains(problems_, problem))) {
        problems_.push_back(std::move(problem));
    }
}

bool Problems::isFull() const {
    return problems_.size() >= kMaxListed;
}

} // namespace minipong
