#include "minipong/app/report.hpp"

#include "minipong/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace minipong::app {

void printProblem(const Problem& problem) {
    const Text line = problem.severity == Severity::error
                          ? tr("minipong: error: {message}", problem.message)
                          : tr("minipong: warning: {message}", problem.message);
    fmt::print(stderr, "{}\n", line.english());
}

void printLine(const Text& line) {
    fmt::print("{}\n", line.english());
}

bool report(const Problems& problems) {
    std::ranges::for_each(problems.all(), printProblem);
    return !problems.hasErrors();
}

} // namespace minipong::app
