#include "minipong/editor/shortcuts.hpp"

#include "minipong/platform/keyboard.hpp"

namespace minipong::editor {
namespace {

using Action = EditorAction;

enum class Held : std::uint8_t { nothing, shift, control, both };

struct Shortcut {
    Held held;
    SDL_Keycode key;
    Action action;
    bool repeats = false;
};

constexpr auto kShortcuts = std::to_array<Shortcut>({
    {Held::nothing, SDLK_F2, Action::details},
    {Held::nothing, SDLK_c, Action::check},
    {Held::nothing, SDLK_p, Action::play},
    {Held::nothing, SDLK_F5, Action::play},
    {Held::control, SDLK_s, Action::save},
    {Held::nothing, SDLK_b, Action::brush},
    {Held::nothing, SDLK_r, Action::rectangle},
    {Held::nothing, SDLK_e, Action::eraser},
    {Held::nothing, SDLK_i, Action::picker},
    {Held::nothing, SDLK_m, Action::mirror},
    {Held::control, SDLK_z, Action::undo, true},
    {Held::control, SDLK_y, Action::redo, true},
    {Held::both, SDLK_z, Action::redo, true},
    {Held::nothing, SDLK_PAGEUP, Action::previousLevel, true},
    {Held::nothing, SDLK_PAGEDOWN, Action::nextLevel, true},
    {Held::control, SDLK_n, Action::addLevel},
    {Held::control, SDLK_d, Action::duplicateLevel},
    {Held::control, SDLK_PAGEUP, Action::moveEarlier, true},
    {Held::control, SDLK_PAGEDOWN, Action::moveLater, true},
    {Held::control, SDLK_DELETE, Action::deleteLevel},
    {Held::shift, SDLK_LEFT, Action::shiftLeft, true},
    {Held::shift, SDLK_UP, Action::shiftUp, true},
    {Held::shift, SDLK_DOWN, Action::shiftDown, true},
    {Held::shift, SDLK_RIGHT, Action::shiftRight, true},
});

Held heldWith(const SDL_Keysym& key) {
    const bool shift = (key.mod & KMOD_SHIFT) != 0;
    if ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
        return shift ? Held::both : Held::control;
    }
    return shift ? Held::shift : Held::nothing;
}

} // namespace

std::optional<EditorAction> shortcutFor(const SDL_KeyboardEvent& event) {
    const auto* found = std::ranges::find_if(kShortcuts, [&](const Shortcut& shortcut) {
        return shortcut.key == platform::latinKeyOf(event.keysym) && shortcut.held == heldWith(event.keysym);
    });
    if (found == kShortcuts.end() || (event.repeat != 0 && !found->repeats)) {
        return std::nullopt;
    }
    return found->action;
}

} // namespace minipong::editor
