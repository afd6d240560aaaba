#pragma once

#include "minipong/base/problems.hpp"

namespace minipong::app {

/// On standard error.
void printProblem(const Problem& problem);

/// On standard output.
void printLine(const Text& line);

/// Prints the problems. Returns true if none is an error.
bool report(const Problems& problems);

} // namespace minipong::app
