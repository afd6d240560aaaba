#pragma once

#include "minipong/data/problems.hpp"
#include "minipong/data/settings.hpp"

namespace minipong::data {

/// Reports values that are each allowed but cannot work together, and files that are missing. Falls back
/// on defaults for them.
void makeConsistent(Settings& settings, Problems& problems);

} // namespace minipong::data
