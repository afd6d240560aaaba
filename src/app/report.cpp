#include "minipong/app/report.hpp"

#include "minipong/base/text.hpp"

#include <algorithm>

namespace minipong::app {

void printProblem(const Problem& problem) {
    fmt::print(stderr,
               fmt::runtime(problem.severity == Severity::error ? text::kErrorLine : text::kWarningLine),
               problem.message);
}

bool report(const Problems& problems) {
    std::ranges::for_each(problems.all(), printProblem);
    return !problems.hasErrors();
}

} // namespace minipong::app
