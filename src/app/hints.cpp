#include "minipong/app/hints.hpp"

#include "minipong/game/moves.hpp"
#include "minipong/gui/readouts.hpp"
#include "minipong/platform/keyboard.hpp"
#include "minipong/settings/labels.hpp"

namespace minipong::app {

using settings::Action;
using settings::PadButton;

Text Hints::keysFor(std::initializer_list<Action> actions, int seat) const {
    std::vector<Text> labels;
    for (const Action action : actions) {
        labels.push_back(forPad_ || seat >= settings::kKeySets
                             ? labelOf(controls_->pad[action])
                             : platform::labelOf(controls_->keys.at(seat)[action]));
    }
    return join(labels, " ");
}

gui::Hint Hints::upAndDown(const Text& label) {
    return {"↑ ↓", label};
}

gui::Hint Hints::leftAndRight(const Text& label) {
    return {"← →", label};
}

gui::Hint Hints::accept(const Text& label) const {
    return {forPad_ ? labelOf(PadButton::a) : Phrase("key", "Enter"), label};
}

gui::Hint Hints::back(const Text& label) const {
    return {forPad_ ? labelOf(PadButton::b) : Phrase("key", "Esc"), label};
}

std::vector<gui::Hint> Hints::beforeServe(const game::World& world) const {
    const int people = peopleIn(world.rules);
    std::vector<gui::Hint> hints;
    // The first seat has the right of a shared keyboard, so it comes last.
    for (int seat = people - 1; seat >= 0; --seat) {
        hints.push_back({isHorizontal(sideOf(world, seat)) ? keysFor({Action::left, Action::right}, seat)
                                                           : keysFor({Action::up, Action::down}, seat),
                         people == 1 ? tr("Move") : gui::nameOfSeat(world.rules, seat)});
    }
    hints.push_back({keysFor({Action::serve}), tr("Serve")});
    return hints;
}

std::vector<gui::Hint> Hints::besideField(const game::World& world) const {
    const game::Rules& rules = world.rules;
    std::vector<gui::Hint> hints;
    if (std::ranges::any_of(world.players,
                            [](const game::Player& player) { return player.modifiers().gun; })) {
        hints.push_back({keysFor({Action::serve}), tr("Fire")});
    } else {
        if (rules.mode->hasPlayers() && rules.paddle.smash) {
            hints.push_back({keysFor({Action::serve}), tr("Smash")});
        }
        if (hasPull(rules)) {
            hints.push_back({Phrase("key", "Hold"), tr("Pull")});
        }
    }
    if (rules.mode->addsBalls) {
        hints.push_back({keysFor({Action::moreBalls}), tr("More")});
        hints.push_back({keysFor({Action::fewerBalls}), tr("Fewer")});
    }
    if (rules.mode->hasPlayers()) {
        if (rules.paddle.maxTilt > 0) {
            hints.push_back({keysFor({Action::tiltLeft, Action::tiltRight}), tr("Tilt")});
        }
        hints.push_back({keysFor({Action::fast}), tr("Faster")});
    }
    if (mayRewind(rules)) {
        hints.push_back({keysFor({Action::rewind}), labelOf(Action::rewind)});
    }
    hints.push_back({keysFor({Action::pause}), labelOf(Action::pause)});
    return hints;
}

} // namespace minipong::app
