#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace minipong::benchmark {

template <typename Action>
double millisecondsOf(Action&& action) {
    const auto start = std::chrono::steady_clock::now();
    action();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// The value that `share` of the samples do not exceed.
inline double percentile(std::vector<double> samples, double share) {
    std::ranges::sort(samples);
    return samples[static_cast<std::size_t>(share * static_cast<double>(samples.size() - 1))];
}

} // namespace minipong::benchmark
