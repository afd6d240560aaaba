#pragma once

namespace minipong::ui {

/// Turns the time between frames into whole simulation steps, keeping the remainder.
class StepClock {
public:
    /// How many steps are due after `seconds` more. Of a stall only the first quarter second counts, so
    /// the game goes on where the player last saw it.
    int advance(double seconds, int stepsPerSecond);

    /// How far the present lies between the last step and the next, from 0 to 1.
    double fraction() const { return pending_; }

private:
    double pending_ = 0;
};

} // namespace minipong::ui
