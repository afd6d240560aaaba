#pragma once

#include "minipong/game/world.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/settings/controls.hpp"

namespace minipong::app {

/// Key hints for the player's real bindings and device.
class Hints {
public:
    Hints(const settings::Controls& controls, bool forPad) : controls_(&controls), forPad_(forPad) {}

    /// The labels of the keys or buttons for these actions, side by side.
    Text keysFor(std::initializer_list<settings::Action> actions, int seat = 0) const;

    static gui::Hint upAndDown(const Text& label = tr("Choose"));
    static gui::Hint leftAndRight(const Text& label = tr("Change"));
    gui::Hint accept(const Text& label) const;
    gui::Hint back(const Text& label = tr("Back")) const;

    std::vector<gui::Hint> beforeServe(const game::World& world) const;
    /// The last is the one for pausing.
    std::vector<gui::Hint> besideField(const game::World& world) const;

private:
    const settings::Controls* controls_;
    bool forPad_;
};

} // namespace minipong::app
