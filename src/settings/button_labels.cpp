#include "minipong/settings/button_labels.hpp"

#include "minipong/base/strings.hpp"

#include <nlohmann/json.hpp>

namespace minipong::settings {
namespace {

void collect(const Json& value, const std::string& key, std::vector<TutorialButton>& buttons) {
    if (!value.is_object()) {
        return;
    }
    if (const Json* onClick = memberOf(value, "onClick"); onClick != nullptr && !onClick->is_null()) {
        buttons.push_back({key, onClick, memberOf(value, "label")});
        return;
    }
    // No tutorial comes near these, which bound the work for any other file.
    constexpr std::size_t kMaxButtons = 100;
    constexpr std::size_t kMaxKeyBytes = 1000;
    for (auto member = value.begin(); member != value.end(); ++member) {
        if (buttons.size() < kMaxButtons && key.size() < kMaxKeyBytes) {
            collect(member.value(), key + "." + std::string(trimmed(member.key())), buttons);
        }
    }
}

} // namespace

std::vector<TutorialButton> buttonsIn(const Json& automaton, const std::string& key) {
    std::vector<TutorialButton> buttons;
    collect(automaton, key, buttons);
    return buttons;
}

} // namespace minipong::settings
