#include "minipong/game/active_effects.hpp"

#include "minipong/game/pickup.hpp"

#include <algorithm>
#include <cassert>

namespace minipong::game {

Tick ActiveEffects::ticksLeft(Pickup pickup) const {
    const auto found = std::ranges::find(running_, pickup, &Effect::pickup);
    return found == running_.end() ? 0 : found->ticksLeft;
}

void ActiveEffects::set(Pickup pickup, Tick ticks) {
    assert(ticks >= 0);
    const auto place = std::ranges::lower_bound(running_, pickup, {}, &Effect::pickup);
    if (place != running_.end() && place->pickup == pickup) {
        place->ticksLeft = ticks;
    } else {
        running_.insert(place, {pickup, ticks});
    }
    dropEnded();
}

void ActiveEffects::runDown() {
    bool anyEnded = false;
    for (Effect& effect : running_) {
        anyEnded = --effect.ticksLeft == 0 || anyEnded;
    }
    if (anyEnded) {
        dropEnded();
    }
}

void ActiveEffects::dropEnded() {
    std::erase_if(running_, [](const Effect& effect) { return effect.ticksLeft == 0; });
    modifiers_ = {};
    for (const Effect& effect : running_) {
        if (const auto modify = typeOf(effect.pickup).modify) {
            modify(modifiers_);
        }
    }
}

} // namespace minipong::game
