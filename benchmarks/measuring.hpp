#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <thread>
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

/// The results of `job(0)` to `job(count - 1)`, worked out on all cores.
template <typename Job>
auto inParallel(int count, const Job& job) {
    std::vector<decltype(job(0))> results(count);
    std::atomic<int> next = 0;
    std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (int index = next++; index < count; index = next++) {
                results[index] = job(index);
            }
        });
    }
    std::ranges::for_each(workers, &std::future<void>::get);
    return results;
}

} // namespace minipong::benchmark
