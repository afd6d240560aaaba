#include "minipong/settings/clashes.hpp"

#include <algorithm>

namespace minipong::settings {
namespace {

bool isUsed(Action action, const game::Rules& rules) {
    const bool hasPaddle = rules.mode->hasPlayers();
    const auto steers = [&](bool horizontally) {
        return std::ranges::any_of(rules.mode->seats, [&](game::Side side) {
            return isHorizontal(side) == horizontally || rules.turning.turns();
        });
    };
    switch (action) {
    case Action::left:
    case Action::right:
        return steers(true);
    case Action::up:
    case Action::down:
        return steers(false);
    case Action::tiltLeft:
    case Action::tiltRight:
        return hasPaddle && (rules.paddle.maxTilt > 0 || playsLevels(rules));
    case Action::moreBalls:
    case Action::fewerBalls:
        return rules.mode->addsBalls;
    default:
        return hasPaddle || !isPerPlayer(action);
    }
}

bool isSame(Key first, Key second) {
    return first.character != 0 && second.character != 0 ? first.character == second.character
                                                         : first.place == second.place;
}

std::string inputName(Key key) {
    return keyName(key);
}
std::string inputName(PadButton button) {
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
                clashes.push_back({inputName(earlier), {earlierPath, path}});
            }
        }
        bound_.emplace_back(input, path);
    }

private:
    std::vector<std::pair<Input, std::string>> bound_;
};

} // namespace

std::vector<Clash> clashesIn(const Settings& settings, int keySets) {
    std::vector<Clash> clashes;
    Bindings<Key> keys;
    Bindings<PadButton> buttons;
    for (const Action action : allOf<Action>()) {
        if (!isUsed(action, settings.rules)) {
            continue;
        }
        for (int player = 0; player < keySets; ++player) {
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
