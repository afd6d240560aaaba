#include "minipong/app/guarding.hpp"

#include "minipong/platform/keyboard.hpp"

namespace minipong::app {

bool isStoppedBy(gui::FireGuard& guard, const platform::Signal& signal, const settings::Controls& controls) {
    constexpr settings::Action kFire = settings::Action::serve;
    if (signal.repeat) {
        return guard.isUp();
    }
    const bool fires = signal.key
                           ? platform::isAmong(platform::scancodeOf(*signal.key), controls.keys[0][kFire])
                           : signal.button == controls.pad[kFire];
    return fires && guard.stops();
}

bool isStoppedBy(gui::FireGuard& guard, const Pointer& pointer) {
    return pointer.kind == Pointer::Kind::pressed && guard.stops();
}

} // namespace minipong::app
