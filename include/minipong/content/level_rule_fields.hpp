#pragma once

#include "minipong/settings/kinds.hpp"
#include "minipong/settings/rule_names.hpp"

namespace minipong::content {

/// Calls `visit(key, field, kind)` for each rule that a level file may change. `Rules` may be const.
template <typename Rules, typename Visitor>
void visitLevelRules(Rules& rules, Visitor visit) {
    const settings::Kind<double> factor = settings::number({0.25, 4});
    visit("ballSpeed", rules.ballSpeed, factor);
    visit("paddleWidth", rules.paddleWidth, factor);
    visit("pickupSpeed", rules.pickupSpeed, factor);
    visit("turn", rules.turnRate, settings::number({-90, 90}, "degrees/s"));
    visit("swing", rules.turnSwing, settings::number({0, 180}, "degrees"));
    visit("tilt", rules.maxTilt, settings::number({0, 80}, "degrees"));
    visit("bounce", rules.bounce, settings::choice<game::Bounce>());
    visit("shape", rules.shape, settings::choice<game::PaddleShape>());
    visit("motion", rules.motion, settings::choice<game::PaddleMotion>());
    visit("timeLimit", rules.timeLimit, settings::number({5, 3600}, "s"));
}

} // namespace minipong::content
