#include "minipong/timeline/step_clock.hpp"

#include <algorithm>

namespace minipong::timeline {

int StepClock::advance(double seconds, double stepsPerSecond) {
    constexpr double kMaxStallSeconds = 0.25;
    pending_ += std::min(seconds, kMaxStallSeconds) * stepsPerSecond;
    const int steps = static_cast<int>(pending_);
    pending_ -= steps;
    return steps;
}

void StepClock::run(double seconds, double stepsPerSecond, const std::function<void()>& step,
                    const std::function<std::clock_t()>& processorTime) {
    const std::clock_t deadline = processorTime() + CLOCKS_PER_SEC / 10;
    for (int due = advance(seconds, stepsPerSecond); due > 0 && processorTime() < deadline; --due) {
        step();
    }
}

} // namespace minipong::timeline
