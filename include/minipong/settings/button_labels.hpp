#pragma once

#include "minipong/base/json.hpp"

#include <array>

namespace minipong::settings {

/// A button in a tutorial file's `automaton`, which has a `label` and an `onClick` in each state.
struct TutorialButton {
    std::string key; ///< Where it stands in the file.
    const Json* onClick;
    const Json* label; ///< Null if it has none.
};

/// What a button can do. Its label is the setting of that name in `game`.
inline constexpr std::array<std::string_view, 4> kButtonActions{"startGame", "stopGame", "pauseGame",
                                                                "continueGame"};

/// All objects with an `onClick` below `automaton`, which stands at `key`.
std::vector<TutorialButton> buttonsIn(const Json& automaton, const std::string& key);

} // namespace minipong::settings
