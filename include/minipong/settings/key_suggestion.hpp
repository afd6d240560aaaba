#pragma once

#include "minipong/base/json.hpp"

namespace minipong::settings {

/// The keys that the unknown one at `path` may stand for, misspelt or in the wrong section; none unless they
/// are close. `known` has the paths of all settings and sections, the likelier of two namesakes first.
std::vector<std::string> suggestionsFor(std::string_view path, const Json& value,
                                        const std::vector<std::string>& known);

} // namespace minipong::settings
