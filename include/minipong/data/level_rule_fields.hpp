#pragma once

#include "minipong/data/kinds.hpp"
#include "minipong/data/rule_names.hpp"

namespace minipong::data {

/// Calls `visit(key, field, kind)` for each rule that a level file may change. `Rules` may be const.
template <typename Rules, typename Visitor>
void visitLevelRules(Rules& rules, Visitor visit) {
    const Kind<double> factor = number({0.25, 4});
    visit("ballSpeed", rules.ballSpeed, factor);
    visit("paddleWidth", rules.paddleWidth, factor);
    visit("pickupSpeed", rules.pickupSpeed, factor);
    visit("turn", rules.turnRate, number({-90, 90}, "degrees/s"));
    visit("swing", rules.turnSwing, number({0, 180}, "degrees"));
    visit("tilt", rules.maxTilt, number({0, 80}, "degrees"));
    visit("bounce", rules.bounce, choice<game::Bounce>());
    visit("shape", rules.shape, choice<game::PaddleShape>());
    visit("motion", rules.motion, choice<game::PaddleMotion>());
}

} // namespace minipong::data
