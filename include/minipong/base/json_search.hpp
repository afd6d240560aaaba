#pragma once

#include <optional>
#include <string_view>

namespace minipong {

/// Where a key or a list's item stands in a text.
struct Occurrences {
    std::size_t first = 0;
    std::size_t last = 0;
    std::string_view lastValue{};
};

/// Finds a path such as "model.obstacles[2].x" in valid JSON, in any letter case, and whether its keys are
/// nested or dotted.
std::optional<Occurrences> findInJson(std::string_view json, std::string_view path);

} // namespace minipong
