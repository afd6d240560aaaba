#pragma once

#include "minipong/app/screen.hpp"
#include "minipong/gui/fire_guard.hpp"

namespace minipong::app {

/// Whether the guard holds this back: the fire key or button, or a key that is still held from play.
bool isStoppedBy(gui::FireGuard& guard, const platform::Signal& signal, const settings::Controls& controls);

/// Likewise for a click.
bool isStoppedBy(gui::FireGuard& guard, const Pointer& pointer);

} // namespace minipong::app
