#include "minipong/game/turning.hpp"

#include "minipong/physics/trig.hpp"

namespace minipong::game {

double turnRateOf(const World& world) {
    const Turning& turning = world.rules.turning;
    return std::clamp(turning.rate + turning.gain * static_cast<double>(world.goals()), -turning.maxRate,
                      turning.maxRate);
}

double rotationOf(const World& world, double secondsAgo) {
    const double turned = world.turned - turnRateOf(world) * secondsAgo;
    const double swing = world.rules.turning.swing;
    if (swing > 0) {
        // A pendulum that passes the middle at the full rate.
        return swing * physics::direction(turned / swing / physics::kRadiansPerDegree).y;
    }
    return turned - 360 * std::floor(turned / 360);
}

void turnField(World& world) {
    world.turned += turnRateOf(world) * world.stepSeconds();
}

} // namespace minipong::game
