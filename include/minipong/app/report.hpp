#pragma once

#include "minipong/base/problems.hpp"

namespace minipong::app {

/// On standard error.
void printProblem(const Problem& problem);

/// Prints the problems. Returns true if none is an error.
bool report(const Problems& problems);

} // namespace minipong::app
