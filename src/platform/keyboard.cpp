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
    return scancode != SDL_SCANCODE_UNKNOWN && std::ranges::count(keys, scancode, scancodeOf) > 0;
}

std::string labelOf(settings::Key key) {
    static constexpr std::array<std::pair<SDL_Scancode, const char*>, 10> kShortLabels{{
        {SDL_SCANCODE_LEFT, "←"},
        {SDL_SCANCODE_RIGHT, "→"},
        {SDL_SCANCODE_UP, "↑"},
        {SDL_SCANCODE_DOWN, "↓"},
        {SDL_SCANCODE_RETURN, text::kEnterKey},
        {SDL_SCANCODE_ESCAPE, text::kEscapeKey},
        {SDL_SCANCODE_PAGEUP, text::kPageUpKey},
        {SDL_SCANCODE_PAGEDOWN, text::kPageDownKey},
        {SDL_SCANCODE_LSHIFT, text::kShiftKey},
        {SDL_SCANCODE_RSHIFT, text::kRightShiftKey},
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

std::string labelOf(const settings::Keys& keys) {
    return keys.empty() ? text::kNoKey : labelOf(keys.front());
}

std::string labelsOf(const settings::Keys& keys) {
    std::string labels = labelOf(keys);
    for (std::size_t index = 1; index < keys.size(); ++index) {
        labels += ",  " + labelOf(keys[index]);
    }
    return labels;
}

bool hasClash(const settings::Controls& controls, int player, settings::Action action) {
    for (int otherPlayer = 0; otherPlayer < 2; ++otherPlayer) {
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

} // namespace minipong::platform
