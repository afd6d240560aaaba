#pragma once

#include "minipong/data/controls.hpp"
#include "minipong/game/world.hpp"
#include "minipong/view/page.hpp"

namespace minipong::app {

/// Key hints for the player's real bindings and device.
class Hints {
public:
    Hints(const data::Controls& controls, bool forPad) : controls_(&controls), forPad_(forPad) {}

    /// The labels of the keys or buttons for these actions, side by side.
    std::string keysFor(std::initializer_list<data::Action> actions, int player = 0) const;

    static view::Hint choose();
    static view::Hint change();
    view::Hint accept(const char* label) const;
    view::Hint back() const;

    /// The same, but for someone who only watches.
    Hints forReplay() const {
        Hints watching = *this;
        watching.forReplay_ = true;
        return watching;
    }

    std::vector<view::Hint> beforeServe(const game::World& world) const;
    std::vector<view::Hint> besideField(const game::World& world) const;

private:
    const data::Controls* controls_;
    bool forPad_;
    bool forReplay_ = false;
};

} // namespace minipong::app
