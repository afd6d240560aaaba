#pragma once

#include "minipong/physics/vec2.hpp"

#include <vector>

namespace minipong::game {

/// Phases of a boss, counted from 1. None stands for all.
using Phases = std::vector<int>;

bool includes(const Phases& phases, int phase);

/// One way in which a part moves, as a function of time. Its members add up.
struct Motion {
    physics::Vec2 slide{};             ///< How far to and fro.
    double bob = 0;                    ///< The same, downwards.
    physics::Vec2 orbit{};             ///< The radii of an ellipse, gone round clockwise.
    std::vector<physics::Vec2> path{}; ///< A smooth loop through these.
    double swing = 0;                  ///< Degrees each way.
    double spin = 0;                   ///< Degrees a second.
    double period = 4;                 ///< Seconds for all but the spin.
    double start = 0;                  ///< How far through its period it starts, from 0 to 1.
    Phases phases{};

    bool operator==(const Motion&) const = default;
};

struct Displacement {
    physics::Vec2 shift{};
    double degrees = 0;

    bool operator==(const Displacement&) const = default;
};

/// `lead` puts it ahead by that share of its period.
Displacement displacementOf(const Motion& motion, double seconds, double lead);

} // namespace minipong::game
