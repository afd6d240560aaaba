#include "minipong/app/hints.hpp"

#include "minipong/base/text.hpp"
#include "minipong/platform/keyboard.hpp"
#include "minipong/settings/labels.hpp"

namespace minipong::app {

using settings::Action;
using settings::PadButton;

std::string Hints::keysFor(std::initializer_list<Action> actions, int player) const {
    std::string labels;
    for (const Action action : actions) {
        labels += labels.empty() ? "" : " ";
        labels += forPad_ ? text::kPadButtons[controls_->pad[action]]
                          : platform::labelOf(controls_->keys.at(player)[action]);
    }
    return labels;
}

gui::Hint Hints::choose() {
    return {"↑ ↓", text::kChoose};
}

gui::Hint Hints::change() {
    return {"← →", text::kChange};
}

gui::Hint Hints::accept(const char* label) const {
    return {forPad_ ? text::kPadButtons[PadButton::a] : text::kEnterKey, label};
}

gui::Hint Hints::back() const {
    return {forPad_ ? text::kPadButtons[PadButton::b] : text::kEscapeKey, text::kBack};
}

std::vector<gui::Hint> Hints::beforeServe(const game::World& world) const {
    if (forReplay_) {
        return {};
    }
    const gui::Hint serve{keysFor({Action::serve}), text::kServe};
    if (!isDuel(world.rules.mode)) {
        return {{keysFor({Action::left, Action::right}), text::kMove}, serve};
    }
    if (!hasTwoPeople(world.rules)) {
        return {{keysFor({Action::up, Action::down}), text::kMove}, serve};
    }
    return {{keysFor({Action::up, Action::down}, 1), text::kPlayers[1]},
            serve,
            {keysFor({Action::up, Action::down}), text::kPlayers[0]}};
}

std::vector<gui::Hint> Hints::besideField(const game::World& world) const {
    if (forReplay_) {
        return {
            {change().keys, text::kSeek}, {choose().keys, text::kSpeed}, accept(text::kPauseOrPlay), back()};
    }
    std::vector<gui::Hint> hints;
    if (world.effects.has(game::Pickup::gun)) {
        hints.push_back({keysFor({Action::serve}), text::kFire});
    }
    if (world.paddles.empty()) {
        hints.push_back({keysFor({Action::moreBalls}), text::kMore});
        hints.push_back({keysFor({Action::fewerBalls}), text::kFewer});
    } else {
        if (world.rules.paddle.maxTilt > 0) {
            hints.push_back({keysFor({Action::tiltLeft, Action::tiltRight}), text::kTilt});
        }
        hints.push_back({keysFor({Action::fast}), text::kFaster});
    }
    if (!hasTwoPeople(world.rules)) {
        hints.push_back({keysFor({Action::rewind}), text::kActions[Action::rewind]});
    }
    hints.push_back({keysFor({Action::pause}), text::kPause});
    return hints;
}

} // namespace minipong::app
