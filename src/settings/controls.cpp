#include "minipong/settings/controls.hpp"

#include <fmt/format.h>

namespace minipong::settings {

Controls defaultControls() {
    struct Binding {
        std::vector<std::string_view> first;
        std::vector<std::string_view> second;
        PadButton pad;
    };
    const EnumArray<Action, Binding> bindings{{{
        {{"ArrowLeft"}, {"KeyA"}, PadButton::left},
        {{"ArrowRight"}, {"KeyD"}, PadButton::right},
        {{"ArrowUp"}, {"KeyW"}, PadButton::up},
        {{"ArrowDown"}, {"KeyS"}, PadButton::down},
        {{"Space"}, {"KeyV"}, PadButton::a},
        {{"ShiftLeft", "ShiftRight"}, {"KeyC"}, PadButton::x},
        {{"KeyZ"}, {"KeyQ"}, PadButton::leftShoulder},
        {{"KeyX"}, {"KeyE"}, PadButton::rightShoulder},
        {{"Escape", "KeyP"}, {}, PadButton::start},
        {{"r"}, {}, PadButton::back},
        {{"PageUp", "+", "Equal", "NumpadAdd"}, {}, PadButton::y},
        {{"PageDown", "-", "NumpadSubtract"}, {}, PadButton::b},
        {{"m"}, {}, PadButton::none},
        {{"F3"}, {}, PadButton::none},
        {{"F11"}, {}, PadButton::none},
    }}};

    const auto keysNamed = [](const std::vector<std::string_view>& names) {
        Keys keys;
        for (const std::string_view name : names) {
            keys.push_back(parseKey(name).value());
        }
        return keys;
    };
    Controls controls;
    for (const Action action : allOf<Action>()) {
        controls.keys[0][action] = keysNamed(bindings[action].first);
        controls.keys[1][action] = keysNamed(bindings[action].second);
        controls.pad[action] = bindings[action].pad;
    }
    return controls;
}

std::string keysPath(int player, Action action) {
    if (!isPerPlayer(action)) {
        return fmt::format("control.{}", nameOf(action));
    }
    return fmt::format("control.{}.{}", player == 0 ? "player" : "player2", nameOf(action));
}

std::string padPath(Action action) {
    return fmt::format("control.pad.{}", nameOf(action));
}

} // namespace minipong::settings
