#pragma once

#include "minipong/editor/actions.hpp"
#include "minipong/platform/sdl.hpp"

namespace minipong::editor {

/// The editor's action for a key press. A held key repeats only those that take small steps.
std::optional<EditorAction> shortcutFor(const SDL_KeyboardEvent& event);

} // namespace minipong::editor
