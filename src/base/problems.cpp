#include "minipong/base/problems.hpp"

#include <algorithm>

namespace minipong {

void Problems::add(Problem problem) {
    const bool firstError = problem.severity == Severity::error && !hasErrors_;
    hasErrors_ = hasErrors_ || firstError;
    if (firstError || (!isFull() && std::ranges::find(problems_, problem) == problems_.end())) {
        problems_.push_back(std::move(problem));
    }
}

bool Problems::isFull() const {
    return problems_.size() >= kMaxListed;
}

} // namespace minipong
