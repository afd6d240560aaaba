#pragma once

#include <ctime>
#include <functional>

namespace minipong::timeline {

/// Turns the time between frames into whole simulation steps, keeping the remainder.
class StepClock {
public:
    /// How many steps are due after `seconds` more. Of a stall only the first quarter second counts, so
    /// the game goes on where the player last saw it.
    int advance(double seconds, double stepsPerSecond);

    /// Takes those steps, but no more than fit in a tenth of a second of `processorTime`. A game that is too
    /// much for the machine so runs slowly, and its window still answers.
    void run(double seconds, double stepsPerSecond, const std::function<void()>& step,
             const std::function<std::clock_t()>& processorTime = std::clock);

    /// How far the present lies between the last step and the next, from 0 to 1.
    double fraction() const { return pending_; }

private:
    double pending_ = 0;
};

} // namespace minipong::timeline
