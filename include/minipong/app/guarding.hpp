#pragma once

#include "minipong/app/screen.hpp"
#include "minipong/ui/fire_guard.hpp"

namespace minipong::app {

/// Whether the guard holds this back: the fire key or button, or a key that is still held from play.
bool isStoppedBy(ui::FireGuard& guard, const platform::Signal& signal, const data::Controls& controls);

/// Likewise for a click.
bool isStoppedBy(ui::FireGuard& guard, const Pointer& pointer);

} // namespace minipong::app
