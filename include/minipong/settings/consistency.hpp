#pragma once

#include "minipong/base/citation.hpp"
#include "minipong/base/problems.hpp"
#include "minipong/settings/settings.hpp"

#include <functional>

namespace minipong::settings {

/// Tells where the value at a path came from.
using Citer = std::function<Citation(const std::string& path)>;

/// Reports values that are each allowed but cannot work together, and files that are missing. Falls back
/// on defaults for them.
void makeConsistent(Settings& settings, Problems& problems, const Citer& cite = {});

} // namespace minipong::settings
