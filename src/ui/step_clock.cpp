#include "minipong/ui/step_clock.hpp"

#include <algorithm>

namespace minipong::ui {

int StepClock::advance(double seconds, int stepsPerSecond) {
    constexpr double kMaxStallSeconds = 0.25;
    pending_ += std::min(seconds, kMaxStallSeconds) * stepsPerSecond;
    const int steps = static_cast<int>(pending_);
    pending_ -= steps;
    return steps;
}

} // namespace minipong::ui
