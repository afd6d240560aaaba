#include "minipong/settings/clashes.hpp"

#include <algorithm>

namespace minipong::settings {
namespace {

bool isUsed(Action action, const game::Rules& rules) {
    const bool hasPaddle = rules.mode != game::Mode::sandbox;
    switch (action) {
    case Action::left:
    case Action::right:
        return hasPaddle && (!isDuel(rules.mode) || rules.turning.turns());
    case Action::up:
    case Action::down:
        return hasPaddle && (isDuel(rules.mode) || rules.turning.turns());
    case Action::tiltLeft:
    case Action::tiltRight:
        return hasPaddle && (rules.paddle.maxTilt > 0 || playsLevels(rules));
    case Action::moreBalls:
    case Action::fewerBalls:
        return !hasPaddle;
    default:
        return hasPaddle || !isPerPlayer(action);
    }
}

bool isSame(Key first, Key second) {
    return first.character != 0 && second.character != 0 ? first.character == second.character
                                                         : first.place == second.place;
}

std::string labelOf(Key key) {
    return keyName(key);
}
std::string labelOf(PadButton button) {
    return std::string(nameOf(button));
}

/// Notes a clash for each earlier binding of the same thing to another action.
template <typename Input>
class Bindings {
public:
    template <typename Same>
    void bind(Input input, const std::string& path, Same same, std::vector<Clash>& clashes) {
        for (const auto& [earlier, earlierPath] : bound_) {
            if (earlierPath != path && same(earlier, input)) {
                clashes.push_back({labelOf(earlier), {earlierPath, path}});
            }
        }
        bound_.emplace_back(input, path);
    }

private:
    std::vector<std::pair<Input, std::string>> bound_;
};

} // namespace

std::vector<Clash> clashesIn(const Settings& settings, int players) {
    std::vector<Clash> clashes;
    Bindings<Key> keys;
    Bindings<PadButton> buttons;
    for (const Action action : allOf<Action>()) {
        if (!isUsed(action, settings.rules)) {
            continue;
        }
        for (int player = 0; player < players; ++player) {
            for (const Key key : settings.controls.keys.at(player)[action]) {
                keys.bind(key, keysPath(player, action), isSame, clashes);
            }
        }
        if (const PadButton button = settings.controls.pad[action]; button != PadButton::none) {
            buttons.bind(button, padPath(action), std::equal_to{}, clashes);
        }
    }
    return clashes;
}

} // namespace minipong::settings
