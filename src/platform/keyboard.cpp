#include "minipong/platform/keyboard.hpp"

#include "minipong/base/text.hpp"

#include <algorithm>

namespace minipong::platform {

SDL_Scancode scancodeOf(settings::Key key) {
    const SDL_Scancode inLayout = key.character == 0
                                      ? SDL_SCANCODE_UNKNOWN
                                      : SDL_GetScancodeFromKey(static_cast<SDL_Keycode>(key.character));
    return inLayout != SDL_SCANCODE_UNKNOWN ? inLayout : static_cast<SDL_Scancode>(key.place);
}

bool isAmong(SDL_Scancode scancode, const settings::Keys& keys) {
    return scancode != SDL_SCANCODE_UNKNOWN && std::ranges::contains(keys, scancode, scancodeOf);
}

Text labelOf(settings::Key key) {
    static constexpr std::array<std::pair<SDL_Scancode, Phrase>, 10> kShortLabels{{
        {SDL_SCANCODE_LEFT, Phrase("key", "←")},
        {SDL_SCANCODE_RIGHT, Phrase("key", "→")},
        {SDL_SCANCODE_UP, Phrase("key", "↑")},
        {SDL_SCANCODE_DOWN, Phrase("key", "↓")},
        {SDL_SCANCODE_RETURN, Phrase("key", "Enter")},
        {SDL_SCANCODE_ESCAPE, Phrase("key", "Esc")},
        {SDL_SCANCODE_PAGEUP, Phrase("key", "PgUp")},
        {SDL_SCANCODE_PAGEDOWN, Phrase("key", "PgDn")},
        {SDL_SCANCODE_LSHIFT, Phrase("key", "Shift")},
        {SDL_SCANCODE_RSHIFT, Phrase("key", "R Shift")},
    }};
    const SDL_Scancode scancode = scancodeOf(key);
    for (const auto& [place, label] : kShortLabels) {
        if (place == scancode) {
            return label;
        }
    }
    // With no keyboard, as for a screenshot, there is no layout to ask.
    const std::string inLayout = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
    const std::string label = inLayout.empty() ? SDL_GetScancodeName(scancode) : inLayout;
    return label.empty() ? keyName(key) : label;
}

Text labelOf(const settings::Keys& keys) {
    return keys.empty() ? Text(Phrase("key", "None")) : labelOf(keys.front());
}

Text labelsOf(const settings::Keys& keys) {
    Text labels = labelOf(keys);
    for (std::size_t index = 1; index < keys.size(); ++index) {
        labels = labels + ",  " + labelOf(keys[index]);
    }
    return labels;
}

bool hasClash(const settings::Controls& controls, int player, settings::Action action) {
    for (int otherPlayer = 0; otherPlayer < settings::kKeySets; ++otherPlayer) {
        for (const settings::Action other : allOf<settings::Action>()) {
            const auto isShared = [&](settings::Key key) {
                return isAmong(scancodeOf(key), controls.keys[otherPlayer][other]);
            };
            if ((otherPlayer != player || other != action) &&
                std::ranges::any_of(controls.keys[player][action], isShared)) {
                return true;
            }
        }
    }
    return false;
}

bool hasPadClash(const settings::Controls& controls, settings::Action action) {
    return controls.pad[action] != settings::PadButton::none &&
           std::ranges::count(controls.pad.values, controls.pad[action]) > 1;
}

SDL_Keycode latinKeyOf(const SDL_Keysym& key) {
    const bool isLetterPlace = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return isLetterPlace && key.sym > SDLK_DELETE ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

} // namespace minipong::platform
