#pragma once

#include "minipong/platform/sdl.hpp"
#include "minipong/ui/editor/layout.hpp"

namespace minipong::app {

/// The editor's action for a key press. A held key repeats only those that take small steps.
std::optional<ui::EditorAction> shortcutFor(const SDL_KeyboardEvent& event);

} // namespace minipong::app
