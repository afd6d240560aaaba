#pragma once

#include "minipong/data/problems.hpp"

namespace minipong::app {

/// On standard error.
void printProblem(const data::Problem& problem);

/// Prints the problems. Returns true if none is an error.
bool report(const data::Problems& problems);

} // namespace minipong::app
