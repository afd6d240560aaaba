#include "minipong/game/motion.hpp"

#include "minipong/physics/trig.hpp"

#include <algorithm>

namespace minipong::game {
namespace {

/// A Catmull-Rom spline, which takes the same time from each point to the next.
physics::Vec2 onLoop(const std::vector<physics::Vec2>& points, double share) {
    const double along = share * static_cast<double>(points.size());
    const auto leg = static_cast<std::size_t>(along);
    const double t = along - static_cast<double>(leg);
    const auto point = [&](std::size_t index) {
        return points[(leg + index + points.size() - 1) % points.size()];
    };
    const physics::Vec2 chord = point(2) - point(1);
    const physics::Vec2 leaving = (point(2) - point(0)) / 2;
    const physics::Vec2 arriving = (point(3) - point(1)) / 2;
    return point(1) +
           (leaving + (chord * 3 - leaving * 2 - arriving + (leaving + arriving - chord * 2) * t) * t) * t;
}

} // namespace

bool includes(const Phases& phases, int phase) {
    return phases.empty() || std::ranges::contains(phases, phase);
}

Displacement displacementOf(const Motion& motion, double seconds, double lead) {
    const double periods = seconds / motion.period + motion.start + lead;
    const double share = periods - std::floor(periods);
    const bool hasWave = motion.slide != physics::Vec2{} || motion.bob != 0 || motion.swing != 0 ||
                         motion.orbit != physics::Vec2{};
    const physics::Vec2 wave = hasWave ? physics::quickDirection(360 * share) : physics::Vec2{};
    physics::Vec2 shift = (motion.slide + physics::Vec2{0, motion.bob}) * wave.y + scaled(motion.orbit, wave);
    if (!motion.path.empty()) {
        shift += onLoop(motion.path, share);
    }
    return {shift, motion.swing * wave.y + motion.spin * seconds};
}

} // namespace minipong::game
