#pragma once

#include "minipong/base/json.hpp"

#include <chrono>

namespace minipong::storage {

using Time = std::chrono::time_point<std::chrono::system_clock, std::chrono::microseconds>;

Time timeNow();

Json timeToJson(Time time);
/// Throws a standard exception if it is none.
Time timeFromJson(const Json& json);

} // namespace minipong::storage
