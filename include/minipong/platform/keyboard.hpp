#pragma once

#include "minipong/data/controls.hpp"

#include <SDL.h>

/// Keys as the keyboard's present layout has them.
namespace minipong::platform {

SDL_Scancode scancodeOf(data::Key key);

bool isAmong(SDL_Scancode scancode, const data::Keys& keys);

/// What is printed on the key.
std::string labelOf(data::Key key);

/// That of the first key.
std::string labelOf(const data::Keys& keys);

/// Those of all the keys.
std::string labelsOf(const data::Keys& keys);

/// Whether a binding shares a key with another that can be in use at the same time.
bool hasClash(const data::Controls& controls, int player, data::Action action);

bool hasPadClash(const data::Controls& controls, data::Action action);

} // namespace minipong::platform
