#pragma once

#include "minipong/game/world.hpp"
#include "minipong/gui/page.hpp"
#include "minipong/settings/controls.hpp"

namespace minipong::app {

/// Key hints for the player's real bindings and device.
class Hints {
public:
    Hints(const settings::Controls& controls, bool forPad) : controls_(&controls), forPad_(forPad) {}

    /// The labels of the keys or buttons for these actions, side by side.
    std::string keysFor(std::initializer_list<settings::Action> actions, int player = 0) const;

    static gui::Hint choose();
    static gui::Hint change();
    gui::Hint accept(const char* label) const;
    gui::Hint back() const;

    /// The same, but for someone who only watches.
    Hints forReplay() const {
        Hints watching = *this;
        watching.forReplay_ = true;
        return watching;
    }

    std::vector<gui::Hint> beforeServe(const game::World& world) const;
    std::vector<gui::Hint> besideField(const game::World& world) const;

private:
    const settings::Controls* controls_;
    bool forPad_;
    bool forReplay_ = false;
};

} // namespace minipong::app
