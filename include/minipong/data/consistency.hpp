#pragma once

#include "minipong/data/citation.hpp"
#include "minipong/data/problems.hpp"
#include "minipong/data/settings.hpp"

#include <functional>

namespace minipong::data {

/// Tells where the value at a path came from.
using Citer = std::function<Citation(const std::string& path)>;

/// Reports values that are each allowed but cannot work together, and files that are missing. Falls back
/// on defaults for them.
void makeConsistent(Settings& settings, Problems& problems, const Citer& cite = {});

} // namespace minipong::data
