#pragma once

#include "minipong/base/text.hpp"
#include "minipong/settings/controls.hpp"

#include <SDL.h>

/// Keys as the keyboard's present layout has them.
namespace minipong::platform {

SDL_Scancode scancodeOf(settings::Key key);

bool isAmong(SDL_Scancode scancode, const settings::Keys& keys);

/// Letters go by the layout; on one without Latin letters, by their place on an American keyboard.
SDL_Keycode latinKeyOf(const SDL_Keysym& key);

/// What is printed on the key.
Text labelOf(settings::Key key);

/// That of the first key.
Text labelOf(const settings::Keys& keys);

/// Those of all the keys.
Text labelsOf(const settings::Keys& keys);

/// Whether a binding shares a key with another that can be in use at the same time.
bool hasClash(const settings::Controls& controls, int player, settings::Action action);

bool hasPadClash(const settings::Controls& controls, settings::Action action);

} // namespace minipong::platform
