#include "minipong/app/report.hpp"

#include "minipong/data/text.hpp"

#include <algorithm>

namespace minipong::app {

void printProblem(const data::Problem& problem) {
    fmt::print(
        stderr,
        fmt::runtime(problem.severity == data::Severity::error ? text::kErrorLine : text::kWarningLine),
        problem.message);
}

bool report(const data::Problems& problems) {
    std::ranges::for_each(problems.all(), printProblem);
    return !problems.hasErrors();
}

} // namespace minipong::app
