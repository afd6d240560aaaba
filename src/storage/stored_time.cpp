#include "minipong/storage/stored_time.hpp"

#include "minipong/settings/kinds.hpp"

namespace minipong::storage {

Time timeNow() {
    return std::chrono::time_point_cast<Time::duration>(std::chrono::system_clock::now());
}

Json timeToJson(Time time) {
    return time.time_since_epoch().count();
}

Time timeFromJson(const Json& json) {
    constexpr double kFarFuture = 1e17;
    return Time(
        std::chrono::microseconds(static_cast<std::int64_t>(settings::number({0, kFarFuture}).read(json))));
}

} // namespace minipong::storage
